#include "editor/views/inspector.hpp"
#include "editor/views/number_field.hpp"
#include "tests/editor/layouts.hpp"

#include <QComboBox>
#include <QLineEdit>
#include <QMenu>

#include <array>

namespace camber::editor {
namespace {

/// A corner's comment stands in for a member that can hold any value, by counting in this list.
const std::array<PropertyValue, 6> kStorable = {PropertyValue(), true, false, 0, 30.0, std::string("barn")};
constexpr std::array<std::string_view, 1> kAutoWord = {"auto"};

/// An inspector with a property that the editor has never heard of.
class NewProperty : public testing::Test {
protected:
    QWidget& fieldFor(PropertyKind kind, std::span<const std::string_view> words = {}) {
        const auto get = [](const Corner& corner) { return kStorable.at(corner.comment.size()); };
        const auto set = [](Corner& corner, const PropertyValue& value) {
            corner.comment.assign(std::find(kStorable.begin(), kStorable.end(), value) - kStorable.begin(), '#');
        };
        table_[0] = {.name = "new",
                     .label = "New",
                     .scope = PropertyScope::Span,
                     .kind = kind,
                     .attribute = {get, set},
                     .choices = words,
                     .range = {"m", 0.0, 100.0, 1}};
        document.reset(hexagonLap());
        document.select(Selection::ofCorners({1}));
        inspector_ = std::make_unique<Inspector>(document, table_);
        return *inspector_->findChild<QWidget*>("span.New");
    }

    [[nodiscard]] PropertyValue stored() const { return table_[0].attribute.get(document.layout().corners[1]); }

    Document document;

private:
    std::array<Property, 1> table_;
    std::unique_ptr<Inspector> inspector_;
};

TEST_F(NewProperty, AFlagThatMayBeLeftOpenHasThreeChoices) {
    QComboBox& field = dynamic_cast<QComboBox&>(fieldFor(PropertyKind::Flag));
    EXPECT_EQ(field.currentText(), "Automatic");
    QTest::keyClick(&field, Qt::Key_End);
    EXPECT_EQ(field.currentText(), "No");
    EXPECT_EQ(stored(), PropertyValue(false));
    QTest::keyClick(&field, Qt::Key_Home);
    EXPECT_FALSE(isSet(stored()));
}

TEST_F(NewProperty, ANumberMayBeAWordInstead) {
    const QWidget& row = fieldFor(PropertyKind::Number, kAutoWord);
    NumberField* number = row.findChild<NumberField*>();
    const QLineEdit* text = number->findChild<QLineEdit*>();
    row.findChild<QMenu*>()->actions().at(1)->trigger();
    EXPECT_EQ(stored(), PropertyValue(0));
    EXPECT_EQ(text->placeholderText(), "Auto");
    QTest::keyClicks(number, "30\r");
    EXPECT_EQ(stored(), PropertyValue(30.0));
    EXPECT_EQ(text->text(), "30 m");
    document.select(Selection::ofCorners({1, 2}));
    EXPECT_EQ(text->placeholderText(), "Mixed");
}

TEST_F(NewProperty, TextIsEnteredAndUndone) {
    QLineEdit& field = dynamic_cast<QLineEdit&>(fieldFor(PropertyKind::Text));
    QTest::keyClicks(&field, "barn\r");
    EXPECT_EQ(stored(), kStorable.back());
    document.history().undo();
    EXPECT_EQ(field.text(), "");
}

} // namespace
} // namespace camber::editor
