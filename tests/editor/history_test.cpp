#include "editor/document/banked_bend.hpp"
#include "editor/document/branch_edits.hpp"
#include "editor/document/clipboard_text.hpp"
#include "editor/document/corner_edits.hpp"
#include "editor/document/object_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/state_change.hpp"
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
    return [offset](EditState& state) { moveSelected(state, offset); };
}

Edit randomEdit(const Document& document, std::mt19937& random) {
    // A coarse grid, so that corners often land on each other.
    const auto coordinate = [&] { return 60.0 * static_cast<double>(random() % 7) - 180.0; };
    const glm::dvec3 place = {coordinate(), coordinate() / 30.0, coordinate()};
    const BuiltRoad& road = document.road();
    const std::vector<Edit> edits = {
        [place](EditState& state) { appendCorner(state, place); },
        [road, place](EditState& state) {
            road.exists() ? insertCorner(state, road.pointAt(std::abs(place.x))) : appendCorner(state, place);
        },
        [road, place](EditState& state) {
            // A branch is slow to build, so few histories get one.
            if (road.exists() && state.layout.branches.empty() && place.x == 0.0 && place.z > 0.0) {
                drawBranch(state, road, road.pointAt(20.0), {place}, road.pointAt(200.0));
            }
        },
        [place](EditState& state) {
            addObject(state, {.model = "cone", .anchor = Anchor::Road, .distance = std::abs(place.z)});
        },
        [place](EditState& state) { addObject(state, {.model = "tree", .position = flattened(place)}); },
        movingBy(place),
        closeLap,
        deleteSelected,
        reverseTrack,
        mirrorTrack,
        startAtSelected,
        insertBankedBend,
        [place](EditState& state) { rotateTrack(state, place.x); },
        [place](EditState& state) { scaleTrack(state, 1000.0 + place.x); },
        [](EditState& state) { pasteText(state, copySelected(state)); },
        [stunt = static_cast<Stunt>(random() % 3)](EditState& state) { insertStunt(state, stunt); },
        eachSelected([](Corner& corner) { corner.gap = !corner.gap; }),
        [place](EditState& state) { state.layout.name = std::to_string(place.z); },
        [](EditState& state) {
            state.layout.headerLines.push_back({"mood", "calm"});
        },
    };
    return edits[random() % edits.size()];
}

Selection randomSelection(const Document& document, std::mt19937& random) {
    const auto someOf = [&random](std::size_t count) {
        Indices indices = indexRange(0, count);
        std::erase_if(indices, [&](std::size_t) { return random() % 4 != 0; });
        return indices;
    };
    Selection selection;
    for (std::size_t road = 0; road < roadCountOf(document.layout()); ++road) {
        selection.setCorners(someOf(cornersOf(document.layout(), road).size()), road);
    }
    selection.setObjects(someOf(document.layout().objects.size()));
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
        std::vector<std::pair<EditState, EditState>> steps;
        for (int turn = 0; turn < 120; ++turn) {
            const std::size_t index = history.index();
            const unsigned choice = random() % 10;
            if (choice < 2 && history.canUndo()) {
                history.undo();
                ASSERT_EQ(document.state(), steps[index - 1].first);
            } else if (choice < 4 && history.canRedo()) {
                history.redo();
                ASSERT_EQ(document.state(), steps[index].second);
            } else {
                document.select(randomSelection(document, random));
                const EditState before = document.state();
                document.edit("Edit", randomEdit(document, random));
                if (document.layout() != before.layout) {
                    steps.resize(index);
                    steps.emplace_back(before, document.state());
                }
            }
            ASSERT_EQ(static_cast<std::size_t>(history.count()), steps.size());
            ASSERT_TRUE(document.selection().corners().empty() ||
                        document.selection().corners().back() < document.layout().corners.size());
            ASSERT_TRUE(hasCorner(document.layout(), document.selection().firstCorner().value_or(Item())) ||
                        document.selection().cornerCount() == 0);
            const Layout read = layoutFrom(formatData(document.layout()));
            ASSERT_EQ(read.corners.size(), document.layout().corners.size());
            ASSERT_EQ(read.branches.size(), document.layout().branches.size());
            ASSERT_EQ(read.objects.size(), document.layout().objects.size());
        }
    }
}

TEST(History, MovingThenDeletingTheLastCornerUndoesAndRedoes) {
    Document document;
    document.reset(hexagonLap());
    document.select(Selection::ofCorners({5}));
    const EditState opened = document.state();
    document.edit("Move", movingBy({5.0, 0.0, 5.0}));
    const EditState moved = document.state();
    document.edit("Delete", deleteSelected);
    const EditState deleted = document.state();
    ASSERT_EQ(deleted.layout.corners.size(), 5U);

    document.history().undo();
    EXPECT_EQ(document.state(), moved);
    document.history().undo();
    EXPECT_EQ(document.state(), opened);
    EXPECT_FALSE(document.isModified());
    document.history().redo();
    EXPECT_EQ(document.state(), moved);
    document.history().redo();
    EXPECT_EQ(document.state(), deleted);
}

TEST(History, ItemsOfAnotherListStaySelectedThroughEditsOfTheCornersAndTheirUndo) {
    const Item elsewhere = {{ItemKind::Corner, 1}, 40};
    const Selection both = Selection::ofCorners({2}).toggled(elsewhere);
    EXPECT_FALSE(both.contains(cornerItem(40)));
    EXPECT_EQ(both.toggled(elsewhere), Selection::ofCorners({2}));
    EXPECT_EQ(both, Selection(elsewhere).united(Selection(cornerItem(2))));

    Document document;
    document.reset(hexagonLap());
    document.select(both);
    document.edit("Reverse", reverseTrack);
    EXPECT_EQ(document.selection(), Selection::ofCorners({4}).toggled(elsewhere));
    document.edit("Delete", deleteSelected);
    EXPECT_EQ(document.layout().corners.size(), 5U);
    document.select({});
    document.history().setIndex(0);
    EXPECT_EQ(document.selection(), both);
}

TEST(History, AStepHoldsOnlyWhatItChanged) {
    EditState before = {hexagonLap()};
    EditState after = before;
    after.layout.corners[2].bank = 5.0;
    const StateChange change(before, after);

    // What the step does not hold, it cannot put back.
    EditState other = before;
    other.layout.headerLines.push_back({"mood", "calm"});
    other.layout.corners[4].bank = 9.0;
    EditState expected = other;
    expected.layout.corners[2].bank = 5.0;
    change.apply(other);
    EXPECT_EQ(other, expected);
}

TEST(History, AGestureIsOneStepAndACancelledOneIsNone) {
    Document document;
    document.reset(hexagonLap());
    document.select(Selection::ofCorners({1, 4}));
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
    EXPECT_FALSE(document.edit("Edit", [](EditState& state) {
        state.layout.corners.clear();
        throw Error("no room; make some");
    }));
    EXPECT_EQ(document.layout(), hexagonLap());
    EXPECT_EQ(notice, "No room; make some");
    EXPECT_FALSE(document.isModified());
}

TEST(History, AnEditThatPassesTheLimitOnSizeIsRefused) {
    Document document;
    document.reset(hexagonLap());
    document.select(Selection::ofCorners({0}));
    EXPECT_FALSE(document.edit("Move", movingBy({300'000.0, 0.0, 0.0})));
    document.select(Selection::ofCorners(indexRange(0, 6)));
    EXPECT_TRUE(document.edit("Move", movingBy({300'000.0, 0.0, 0.0})));
}

} // namespace
} // namespace camber::editor
