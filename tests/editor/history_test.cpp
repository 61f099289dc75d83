// CAMBER_EDITS sets how many seeded random edits are made, and CAMBER_FIRST_SEED where their seeds begin.
#include "editor/document/corner_edits.hpp"
#include "editor/document/roads.hpp"
#include "editor/document/state_change.hpp"
#include "editor/document/track_edits.hpp"
#include "tests/editor/layouts.hpp"
#include "tests/editor/random_edits.hpp"
#include "tests/support/environment.hpp"

#include <set>

namespace camber::editor {
namespace {

using test::numberFromEnvironment;

#ifdef CAMBER_SANITIZE
constexpr unsigned kDefaultEdits = 100;
#else
constexpr unsigned kDefaultEdits = 400;
#endif
constexpr std::size_t kEditsForEveryKind = 3000; ///< Fewer may miss a kind by chance.
constexpr int kTurnsInAHistory = 40;
/// One history in so many has branches or is in the sky. Each of those takes as long as ten others.
constexpr std::size_t kHistoriesPerSlowOne = 11;

constexpr std::array kFirstTexts = {
    "closed: no\n", "# top\nmood: calm\n0 0 # a\n# b\n200,  0 radius=20\n200 90 mood=calm\n0 90\n",
    "up: z\nwidth: 10 # m\n0 0 0 straight\n500 0 0\n500 300 4\n0 300 2\n\n# way\n[branch Cut]\n300 0 0\n420 150 2\n"
    "300 300 3\n\n# hills\n[ground]\n# top\n100 100 9\n\n# things\n[objects]\n# oak\ntree 50 50 # old\n# end\n"};

Edit movingBy(const glm::dvec3& offset) {
    return [offset](EditState& state) { moveSelected(state, offset); };
}

void expectSelectionExists(const EditState& state) {
    const auto isWithin = [](const Indices& indices, std::size_t count) {
        return indices.empty() || indices.back() < count;
    };
    std::size_t corners = 0;
    for (std::size_t road = 0; road < roadCountOf(state.layout); ++road) {
        EXPECT_TRUE(isWithin(state.selection.corners(road), cornersOf(state.layout, road).size()));
        corners += state.selection.corners(road).size();
    }
    EXPECT_EQ(corners, state.selection.cornerCount());
    EXPECT_TRUE(isWithin(state.selection.objects(), state.layout.objects.size()));
    EXPECT_TRUE(isWithin(state.selection.groundPoints(), state.layout.groundPoints.size()));
}

/// One track's life in the editor, with a record of what each undo step should bring back.
class RandomHistory {
public:
    explicit RandomHistory(std::size_t seed)
        : random_(seed), file_(kFirstTexts[seed % kFirstTexts.size()]), isSlow_(seed % kHistoriesPerSlowOne == 2) {
        Layout layout = layoutFrom(file_);
        if (!isSlow_) {
            layout.ground = "flat";
            layout.branches.clear();
        }
        document_.reset(layout);
    }

    /// Gives the names of the edits that changed the track.
    std::vector<std::string> live() {
        std::vector<std::string> made;
        for (int turn = 0; turn < kTurnsInAHistory && !testing::Test::HasFailure(); ++turn) {
            const unsigned choice = random_() % 10;
            if (choice == 0) {
                undo();
            } else if (choice == 1) {
                redo();
            } else if (const std::optional<std::string> name = edit()) {
                made.push_back(*name);
            }
        }
        while (document_.history().canUndo()) {
            undo();
        }
        while (document_.history().canRedo()) {
            redo();
        }
        return made;
    }

private:
    void undo() {
        if (QUndoStack& history = document_.history(); history.canUndo()) {
            history.undo();
            EXPECT_EQ(document_.state(), steps_.at(history.index()).first);
        }
    }

    void redo() {
        if (QUndoStack& history = document_.history(); history.canRedo()) {
            history.redo();
            EXPECT_EQ(document_.state(), steps_.at(history.index() - 1).second);
        }
    }

    std::optional<std::string> edit() {
        document_.select(randomSelection(document_, random_));
        const EditState before = document_.state();
        const std::size_t index = document_.history().index();
        const NamedEdit edit = randomEdit(document_, random_, isSlow_);
        SCOPED_TRACE(edit.name);
        edit.make(document_);
        const bool changes = document_.layout() != before.layout;
        if (changes) {
            steps_.resize(index);
            steps_.emplace_back(before, document_.state());
            save();
        }
        EXPECT_EQ(static_cast<std::size_t>(document_.history().count()), steps_.size());
        expectSelectionExists(document_.state());
        return changes ? std::optional(edit.name) : std::nullopt;
    }

    /// Afresh, and over the file that was saved before.
    void save() {
        EXPECT_EQ(layoutFrom(formatData(document_.layout())), document_.layout());
        file_ = formatDataLike(document_.layout(), file_);
        EXPECT_EQ(layoutFrom(file_), document_.layout());
    }

    std::mt19937 random_;
    std::string file_;
    bool isSlow_;
    Document document_;
    std::vector<std::pair<EditState, EditState>> steps_;
};

TEST(History, RandomEditsUndoAndRedoToExactlyEachStateAndEachSavesWhole) {
    const std::size_t wanted = numberFromEnvironment("CAMBER_EDITS", kDefaultEdits);
    std::set<std::string> kinds;
    std::size_t edits = 0;
    for (std::size_t seed = numberFromEnvironment("CAMBER_FIRST_SEED", 0); edits < wanted && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        const std::vector<std::string> made = RandomHistory(seed).live();
        kinds.insert(made.begin(), made.end());
        edits += made.size();
    }
    if (edits >= kEditsForEveryKind) {
        EXPECT_EQ(kinds.size(), randomEditKindCount()) << testing::PrintToString(kinds);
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
