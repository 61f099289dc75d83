#include "editor/document/banked_bend.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/stunts.hpp"
#include "editor/document/track_edits.hpp"
#include "tests/editor/layouts.hpp"

#include <random>

namespace camber::editor {
namespace {

#ifdef CAMBER_SANITIZE
constexpr unsigned kHistorySeeds = 5;
#else
constexpr unsigned kHistorySeeds = 40;
#endif

Edit movingBy(const glm::dvec3& offset) {
    return [offset](Draft& draft) { moveSelected(draft, offset); };
}

Edit randomEdit(const Document& document, std::mt19937& random) {
    // A coarse grid, so that corners often land on each other.
    const auto coordinate = [&] { return 60.0 * static_cast<double>(random() % 7) - 180.0; };
    const glm::dvec3 place = {coordinate(), coordinate() / 30.0, coordinate()};
    const Road& road = document.road();
    const std::vector<Edit> edits = {
        [place](Draft& draft) { appendCorner(draft, place); },
        [road, place](Draft& draft) {
            road.exists() ? insertCorner(draft, road.pointAt(std::abs(place.x))) : appendCorner(draft, place);
        },
        movingBy(place),
        closeLap,
        deleteSelected,
        reverseTrack,
        mirrorTrack,
        startAtSelected,
        insertBankedBend,
        [place](Draft& draft) { rotateTrack(draft, place.x); },
        [place](Draft& draft) { scaleTrack(draft, 1000.0 + place.x); },
        [](Draft& draft) { pasteCorners(draft, copySelected(draft)); },
        [stunt = static_cast<Stunt>(random() % 3)](Draft& draft) { insertStunt(draft, stunt); },
        eachSelected([](Corner& corner) { corner.gap = !corner.gap; }),
        [place](Draft& draft) { draft.layout.name = std::to_string(place.z); },
    };
    return edits[random() % edits.size()];
}

Selection randomSelection(const Document& document, std::mt19937& random) {
    Selection selection = cornerRange(0, document.layout().corners.size());
    std::erase_if(selection, [&](std::size_t) { return random() % 4 != 0; });
    return selection;
}

TEST(History, RandomEditsUndosAndRedosRestoreEachStateExactly) {
    for (unsigned seed = 0; seed < kHistorySeeds; ++seed) {
        SCOPED_TRACE(seed);
        std::mt19937 random(seed);
        Document document;
        document.reset(seed % 2 == 0 ? Layout()
                                     : layoutFrom("# top\n0 0 # a\n# b\n200 0 radius=20\n200 90 mood=calm\n0 90\n"));
        QUndoStack& history = document.history();
        std::vector<std::pair<Draft, Draft>> steps;
        for (int turn = 0; turn < 120; ++turn) {
            const std::size_t index = history.index();
            const unsigned choice = random() % 10;
            if (choice < 2 && history.canUndo()) {
                history.undo();
                ASSERT_EQ(document.draft(), steps[index - 1].first);
            } else if (choice < 4 && history.canRedo()) {
                history.redo();
                ASSERT_EQ(document.draft(), steps[index].second);
            } else {
                document.select(randomSelection(document, random));
                const Draft before = document.draft();
                document.edit("Edit", randomEdit(document, random));
                if (document.layout() != before.layout) {
                    steps.resize(index);
                    steps.emplace_back(before, document.draft());
                }
            }
            ASSERT_EQ(static_cast<std::size_t>(history.count()), steps.size());
            ASSERT_TRUE(document.selection().empty() || document.selection().back() < document.layout().corners.size());
            ASSERT_EQ(layoutFrom(formatData(document.layout())).corners.size(), document.layout().corners.size());
        }
    }
}

TEST(History, MovingThenDeletingTheLastCornerUndoesAndRedoes) {
    Document document;
    document.reset(hexagonLap());
    document.select({5});
    const Draft opened = document.draft();
    document.edit("Move", movingBy({5.0, 0.0, 5.0}));
    const Draft moved = document.draft();
    document.edit("Delete", deleteSelected);
    const Draft deleted = document.draft();
    ASSERT_EQ(deleted.layout.corners.size(), 5U);

    document.history().undo();
    EXPECT_EQ(document.draft(), moved);
    document.history().undo();
    EXPECT_EQ(document.draft(), opened);
    EXPECT_FALSE(document.isModified());
    document.history().redo();
    EXPECT_EQ(document.draft(), moved);
    document.history().redo();
    EXPECT_EQ(document.draft(), deleted);
}

TEST(History, AGestureIsOneStepAndACancelledOneIsNone) {
    Document document;
    document.reset(hexagonLap());
    document.select({1, 4});
    Gesture drag(document, "Move");
    for (const double east : {3.0, 0.0, 7.0, 12.0}) {
        drag.update(movingBy({east, 0.0, 0.0}));
    }
    EXPECT_EQ(document.history().count(), 1);
    EXPECT_EQ(document.layout().corners[1].position.x, 112.0);
    const Layout dragged = document.layout();

    Gesture cancelled(document, "Move");
    cancelled.update(movingBy({0.0, 9.0, 0.0}));
    cancelled.cancel();
    EXPECT_EQ(document.layout(), dragged);
    EXPECT_EQ(document.history().count(), 1);
    document.history().undo();
    EXPECT_EQ(document.layout(), hexagonLap());
}

TEST(History, ARefusedEditChangesNothingAndSaysWhy) {
    Document document;
    document.reset(hexagonLap());
    QString notice;
    QObject::connect(&document, &Document::notice, [&](const QString& message) { notice = message; });
    EXPECT_FALSE(document.edit("Edit", [](Draft& draft) {
        draft.layout.corners.clear();
        throw Error("no room; make some");
    }));
    EXPECT_EQ(document.layout(), hexagonLap());
    EXPECT_EQ(notice, "No room; make some");
    EXPECT_FALSE(document.isModified());
}

TEST(History, AnEditThatPassesTheLimitOnSizeIsRefused) {
    Document document;
    document.reset(hexagonLap());
    document.select({0});
    EXPECT_FALSE(document.edit("Move", movingBy({300'000.0, 0.0, 0.0})));
    document.select(cornerRange(0, 6));
    EXPECT_TRUE(document.edit("Move", movingBy({300'000.0, 0.0, 0.0})));
}

} // namespace
} // namespace camber::editor
