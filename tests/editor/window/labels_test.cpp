#include "editor/tools/measures.hpp"
#include "editor/views/plan_numbers.hpp"
#include "editor/views/plan_race.hpp"
#include "editor/views/plan_trackside.hpp"
#include "editor/views/profile_marks.hpp"
#include "tests/editor/layouts.hpp"

#include <QPaintEngine>
#include <QPainter>

namespace camber::editor {
namespace {

constexpr QSize kSheetPixels = {800, 600};

/// Paper that keeps only the words that are drawn on it.
class TextSheet : public QImage, private QPaintEngine {
public:
    TextSheet() : QImage(kSheetPixels, Format_RGB32), QPaintEngine(AllFeatures) {}

    [[nodiscard]] QPaintEngine* paintEngine() const override { return engine_; }

    std::vector<std::string> texts;
    QPolygonF places;

private:
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& place, const QTextItem& item) override {
        places.append(place);
        texts.push_back(item.text().toStdString());
    }
    [[nodiscard]] Type type() const override { return User; }

    QPaintEngine* engine_ = this;
};

std::vector<std::string> textsOn(const Layout& layout,
                                 const std::function<void(QPainter&, const ToolContext&)>& paint) {
    Document document;
    document.reset(layout);
    TextSheet sheet;
    QPainter painter(&sheet);
    paint(painter, {document, {.scale = 1.0, .size = kSheetPixels}});
    return sheet.texts;
}

std::vector<std::string> numbersOn(const Layout& layout, const std::vector<Problem>& problems = {}) {
    return textsOn(layout, [&](QPainter& painter, const ToolContext& context) {
        LabelRoom room(context.camera.viewport());
        paintCornerNumbers(painter, context, problems, room);
    });
}

TEST(Labels, CornersAreNumberedFromOneWithTheirBanks) {
    Layout layout = hexagonLap();
    layout.corners[1].bank = 8.0;
    layout.corners[4].bank = -8.0;
    EXPECT_THAT(numbersOn(layout), testing::ElementsAre("1", "2 · bank 8°", "3", "4", "5 · bank 8° outward", "6"));
}

TEST(Labels, CrowdedNumbersAreThinnedButNotOneThatAProblemNames) {
    Layout layout = {.closed = false};
    for (int corner = 0; corner < 200; ++corner) {
        layout.corners.push_back({{3.0 * corner - 300.0, 0.0, 0.0}});
    }
    EXPECT_THAT(numbersOn(layout).size(), testing::AllOf(testing::Gt(10U), testing::Lt(25U)));
    EXPECT_THAT(numbersOn(layout), testing::Not(testing::Contains("78")));
    EXPECT_THAT(numbersOn(layout, {{.code = {}, .message = {}, .cure = {}, .place = {.corner = 77}}}),
                testing::Contains("78"));
}

TEST(Labels, TheProfileNumbersItsCornersButForOneThatHasALabel) {
    const auto numbersIn = [](const Layout& layout, std::optional<std::size_t> labelled) {
        const BuiltRoad road(layout, {});
        const ProfileCamera camera = {.plot = {{}, kSheetPixels}, .length = road.track().length()};
        return textsOn(layout, [&](QPainter& painter, const ToolContext& /*context*/) {
            paintProfileNumbers(painter, {camera, layout, road, {}}, labelled);
        });
    };
    EXPECT_THAT(numbersIn(hexagonLap(), {}), testing::ElementsAre("1", "2", "3", "4", "5", "6"));
    EXPECT_THAT(numbersIn(hexagonLap(), 2), testing::ElementsAre("1", "2", "4", "5", "6"));
    EXPECT_THAT(numbersIn(layoutFrom("closed: no\n0 0\n5 0\n400 0\n"), {}), testing::ElementsAre("1", "3"));
}

TEST(Labels, ADraggedCornerShowsItsSpansItsTurnAndItsRadius) {
    const std::vector<std::string> texts =
        textsOn(layoutFrom("closed: no\n-200 0\n0 0 radius=40\n0 200\n"),
                [](QPainter& painter, const ToolContext& context) { paintMeasures(painter, context, cornerItem(1)); });
    // Rounding the corner off saves some 10 m of each span.
    const testing::Matcher<const std::string&> length = testing::MatchesRegex("1[89][0-9] m");
    EXPECT_THAT(texts, testing::ElementsAre(length, length, testing::MatchesRegex("90° left, radius (39|40) m")));
}

TEST(Labels, ASpeedStepsAsideFromAMarkAndIsLeftOutIfThereIsNoRoom) {
    const PlanCamera camera = {.scale = 1.0, .size = kSheetPixels};
    const QPointF middle = camera.viewport().center();
    LabelRoom room(camera.viewport());
    room.reserveMark(middle - QPointF(0.0, 20.0));
    TextSheet sheet;
    QPainter painter(&sheet);
    labelRacingLine(painter, camera, {.extremes = {{.speed = 50.0}}}, room);
    ASSERT_THAT(sheet.texts, testing::ElementsAre("180 km/h"));
    EXPECT_GT(sheet.places.front().y(), middle.y());

    room.reserve(boxAround(middle, {60.0, 60.0}));
    labelRacingLine(painter, camera, {.extremes = {{.speed = 20.0}}}, room);
    EXPECT_EQ(sheet.texts.size(), 1U);
}

TEST(Labels, EachGravelTrapIsNamedAsTheUsersOrAsCambers) {
    const auto namesOn = [](const std::string& rows) {
        const Layout layout = layoutFrom("ground: flat\ntheme: bare\nclosed: no\n" + rows);
        return textsOn(layout, [&layout](QPainter& painter, const ToolContext& context) {
            LabelRoom room(context.camera.viewport());
            paintGravelNames(painter, context.camera, layout, BuiltRoad(layout, {}), room);
        });
    };
    EXPECT_THAT(
        namesOn(
            "verge: grass\n-200 0 verge-left=gravel\n-100 0\n0 0 verge-right=gravel\n100 0 verge-left=sand\n200 0\n"),
        testing::ElementsAre("Your gravel", "Your gravel"));
    EXPECT_THAT(namesOn("-200 0\n100 0 radius=30\n100 120\n"), testing::ElementsAre("Auto gravel"));
    EXPECT_THAT(namesOn("-200 0\n60 0 verge-right=gravel\n90 0\n100 0 radius=10\n100 120\n"),
                testing::ElementsAre("Your gravel"))
        << "Camber's trap runs on from the user's";
}

} // namespace
} // namespace camber::editor
