#include "editor/views/problem_list.hpp"

#include "editor/document/cures.hpp"
#include "editor/document/display_text.hpp"
#include "editor/style/icons.hpp"

#include <QHBoxLayout>
#include <QPushButton>

#include <algorithm>

namespace camber::editor {
namespace {

constexpr std::size_t kMaxListed = 200;
constexpr int kButtonIndentPixels = 24; ///< In line with the text, past its icon.

} // namespace

ProblemList::ProblemList() {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // One that appears later takes room that the text had counted on.
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    const auto choose = [this](const QListWidgetItem* item) {
        if (const QVariant index = item->data(Qt::UserRole); index.isValid()) {
            emit chosen(listed_[index.toULongLong()]);
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    fill({});
}

ProblemList::ProblemList(Document& document, const Review& review) : ProblemList() {
    document_ = &document;
    cure_ = std::make_unique<CureJob>(document);
    const auto refill = [this, &review] { fill(review.problems()); };
    connect(&review, &Review::problemsChanged, this, refill);
    connect(cure_.get(), &CureJob::failed, this, refill);
    // The list is now that of the layout before, whose corners may have had other numbers.
    connect(&document, &Document::layoutChanged, this, &ProblemList::disableButtons);
}

void ProblemList::disableButtons() {
    for (QPushButton* button : findChildren<QPushButton*>()) {
        button->setEnabled(false);
    }
}

void ProblemList::fill(const std::vector<Problem>& problems) {
    listed_ = problems;
    std::stable_partition(listed_.begin(), listed_.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    listed_.resize(std::min(listed_.size(), kMaxListed));
    clear();
    setWindowTitle(problems.empty() ? tr("Problems") : tr("Problems (%1)").arg(problems.size()));
    for (std::size_t index = 0; index < listed_.size(); ++index) {
        const Problem& problem = listed_[index];
        const QString cure = document_ != nullptr ? cureNameOf(problem, document_->layout()) : QString();
        // The button says what to do.
        Problem shown = problem;
        shown.cure = cure.isEmpty() ? problem.cure : std::string();
        QListWidgetItem* entry = new QListWidgetItem(
            iconOf(problem.severity == Severity::Error ? Icon::Error : Icon::Warning), problemText(shown), this);
        entry->setData(Qt::UserRole, static_cast<qulonglong>(index));
        if (!cure.isEmpty()) {
            addCureButton(cure, problem);
        }
    }
    if (listed_.size() < problems.size() || problems.empty()) {
        addItem(problems.empty() ? tr("None found") : tr("and %1 more").arg(problems.size() - listed_.size()));
        item(count() - 1)->setFlags(Qt::NoItemFlags);
    }
}

void ProblemList::addCureButton(const QString& name, const Problem& problem) {
    QPushButton* button = new QPushButton(name);
    button->setFocusPolicy(Qt::TabFocus);
    connect(button, &QPushButton::clicked, this, [this, button, problem] {
        button->setText(tr("Trying…"));
        disableButtons();
        cure_->start(problem);
    });
    QWidget* holder = new QWidget;
    QHBoxLayout* line = new QHBoxLayout(holder);
    line->setContentsMargins(kButtonIndentPixels, 0, 0, 2);
    line->addWidget(button, 0, Qt::AlignLeft);
    QListWidgetItem* entry = new QListWidgetItem(this);
    entry->setFlags(Qt::ItemIsEnabled);
    entry->setSizeHint(holder->sizeHint());
    setItemWidget(entry, holder);
}

} // namespace camber::editor
