#include "editor/views/problem_list.hpp"

#include "editor/document/display_text.hpp"
#include "editor/style/icons.hpp"

#include <algorithm>

namespace camber::editor {
namespace {

constexpr std::size_t kMaxListed = 200;

} // namespace

ProblemList::ProblemList(const Review& review) {
    setAccessibleName(tr("Problems"));
    setWordWrap(true);
    setSpacing(2);
    setTextElideMode(Qt::ElideNone);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(
        Qt::ScrollBarAlwaysOn); // One that appears later takes room that the text had counted on.
    setVerticalScrollMode(ScrollPerPixel);
    setResizeMode(Adjust);
    connect(&review, &Review::problemsChanged, this, [this, &review] { fill(review.problems()); });
    const auto choose = [this](const QListWidgetItem* item) {
        if (const std::size_t index = row(item); index < listed_.size()) {
            emit chosen(listed_[index]);
        }
    };
    connect(this, &QListWidget::itemClicked, this, choose);
    connect(this, &QListWidget::itemActivated, this, choose);
    fill({});
}

void ProblemList::fill(const std::vector<Problem>& problems) {
    listed_ = problems;
    std::stable_partition(listed_.begin(), listed_.end(),
                          [](const Problem& problem) { return problem.severity == Severity::Error; });
    listed_.resize(std::min(listed_.size(), kMaxListed));
    clear();
    for (const Problem& problem : listed_) {
        addItem(new QListWidgetItem(iconOf(problem.severity == Severity::Error ? Icon::Error : Icon::Warning),
                                    problemText(problem)));
    }
    if (listed_.size() < problems.size() || problems.empty()) {
        addItem(problems.empty() ? tr("None found") : tr("and %1 more").arg(problems.size() - listed_.size()));
        item(count() - 1)->setFlags(Qt::NoItemFlags);
    }
}

} // namespace camber::editor
