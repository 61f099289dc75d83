#include "editor/document/cure_job.hpp"
#include "editor/document/cures.hpp"
#include "editor/document/problems.hpp"
#include "tests/editor/layouts.hpp"

#include <QSignalSpy>

namespace camber::editor {
namespace {

struct Ailment {
    std::string code;
    std::string text;
};

void PrintTo(const Ailment& ailment, std::ostream* out) {
    *out << ailment.code;
}

const std::string kSmallStage = "ground: flat\ntheme: bare\nclosed: no\n0 0\n150 0\n";
const std::string kOpenRoad = "closed: no\nup: y\n";

const std::vector<Ailment> kAilments = {
    {"off-camber", "-100 90\n100 90\n190 0 bank=-12\n100 -90\n-100 -90\n-190 0\n"},
    {"twist", kOpenRoad + "0 0\n100 0\n106 0 bank=25\n112 0\n200 0\n"},
    {"slide", kOpenRoad + "surface: ice\n0 0\n200 0 bank=20\n400 0\n"},
    {"tight-bend", kOpenRoad + "0 0\n200 0 radius=8\n200 200\n"},
    {"hairpin", kOpenRoad + "0 0\n300 0 radius=2\n300 200\n"},
    {"radius-shrunk", "radius: 80\n0 0\n400 0\n400 100\n0 300\n"},
    {"narrow", kOpenRoad + "0 0\n100 0 width=1.5\n200 0 width=1.5\n300 0 width=1.5\n400 0\n"},
    {"slope", kOpenRoad + "0 0 0\n200 0 0\n300 60 0\n500 60 0\n"},
    {"crest", kOpenRoad + "0 0 0\n300 0 0\n315 3 0\n330 0 0\n600 0 0\n"},
    {"dip", kOpenRoad + "0 0 0\n300 0 0\n312 -3 0\n324 0 0\n600 0 0\n"},
    {"crossing", "0 0\n300 200\n450 100\n300 0\n0 200\n-150 100\n"},
    {"headroom", "up: y\n0 2.5 0\n300 2.5 200\n450 1 100\n300 0 0\n0 0 200\n-150 1 100\n"},
    {"low-level", "level: 0\n0 0\n200 0\n200 200\n0 200\n"},
    {"double-click", "0 0\n200 0\n200 0.1\n200 200\n0 200\n"},
    {"no-ground", "closed: no\ntheme: bare\nrunoff: 9\n0 0\n150 0\n"},
    {"off-the-land", "ground: slope.asc\ntheme: bare\nclosed: no\n0 0\n150 0\n"},
    {"bridge-needed", "ground: land\ntheme: bare\nup: y\nclosed: no\nradius: 30\n-80 12 0 bridge=no\n90 12 0\n90 6 90\n"
                      "0 0 90\n0 0 -60\n"},
    {"short-runoff", "ground: flat\ntheme: bare\nclosed: no\nrunoff: 1\nradius: 90\n0 0\n400 0\n400 150\n"},
    {"grid", "start: 20\ngrid: 16\nclosed: no\n0 0\n900 0\n"},
    {"timing-line", "sectors: 300 5000\nclosed: no\n0 0\n900 0\n"},
    {"object-on-road", kSmallStage + "[objects]\ntree 70 1\n"},
    {"unknown-object", kSmallStage + "[objects]\ntrea 70 60\n"},
};

std::vector<Problem> problemsWithCode(Document& document, const std::string& code) {
    buildFullRoad(document);
    std::vector<Problem> problems = problemsOf(document.layout(), document.road());
    std::erase_if(problems, [&code](const Problem& problem) { return problem.code != code; });
    return problems;
}

/// Waits for the cure, and tells whether there was one.
bool applyCure(Document& document, const Problem& problem) {
    CureJob job(document);
    const QSignalSpy failures(&job, &CureJob::failed);
    const std::uint64_t revision = document.revision();
    job.start(problem);
    EXPECT_EQ(document.revision(), revision) << "the window's thread must not wait for it";
    EXPECT_TRUE(eventually([&] { return !failures.empty() || document.revision() != revision; }));
    return failures.empty();
}

class Cures : public EventLoopTest, public testing::WithParamInterface<Ailment> {};
using CureButtons = EventLoopTest;

TEST_P(Cures, RemoveTheirProblemInOneUndoStep) {
    const Sandbox sandbox;
    const Layout layout = layoutFrom(GetParam().text);
    Document document;
    document.reset(layout, sandbox.write("slope.asc", slopeGrid(300)).parent_path());
    QString notice;
    QObject::connect(&document, &Document::notice, [&](const QString& message) { notice = message; });
    const std::vector<Problem> found = problemsWithCode(document, GetParam().code);
    ASSERT_FALSE(found.empty());
    EXPECT_FALSE(cureNameOf(found.front(), layout).isEmpty());

    ASSERT_TRUE(applyCure(document, found.front())) << notice.toStdString();
    EXPECT_THAT(problemsWithCode(document, GetParam().code), testing::IsEmpty()) << formatData(document.layout());
    EXPECT_TRUE(document.road().exists());
    EXPECT_EQ(document.history().count(), 1);
    document.history().undo();
    EXPECT_EQ(document.layout(), layout);
}

INSTANTIATE_TEST_SUITE_P(Each, Cures, testing::ValuesIn(kAilments));

TEST_F(CureButtons, AreOfferedOnlyForCodesWhoseCureIsTested) {
    const Layout layout = layoutFrom(kSmallStage + "[objects]\ntree 70 1\n");
    for (const std::string_view code : problemCodes()) {
        const Problem problem = {
            .code = std::string(code), .message = {}, .cure = {}, .place = {.corner = 0, .object = 0}};
        EXPECT_EQ(cureNameOf(problem, layout).isEmpty(), std::ranges::count(kAilments, code, &Ailment::code) == 0)
            << code;
    }
}

TEST_F(CureButtons, ChangeNothingIfTheProblemHasGoneOrTheCureWouldNotHelp) {
    Document document;
    document.reset(layoutFrom(kAilments.front().text));
    const Problem leaning = problemsWithCode(document, "off-camber").at(0);
    EXPECT_TRUE(applyCure(document, leaning));
    EXPECT_FALSE(applyCure(document, leaning));
    EXPECT_EQ(document.layout().corners[2].bank, 12.0);

    document.reset(layoutFrom("closed: no\n0 0\n14 0 radius=8\n14 14\n"));
    EXPECT_FALSE(applyCure(document, problemsWithCode(document, "tight-bend").at(0))) << "no larger radius fits";
    EXPECT_FALSE(document.isModified());
}

TEST_F(CureButtons, NeverUndoAnEditThatWasMadeMeanwhile) {
    Document document;
    document.reset(layoutFrom(kAilments.front().text));
    {
        CureJob job(document);
        job.start(problemsWithCode(document, "off-camber").at(0));
        document.edit("Rename", [](EditState& state) { state.layout.name = "Mine"; });
        EXPECT_TRUE(applyCure(document, problemsWithCode(document, "off-camber").at(0)));
    }
    EXPECT_EQ(document.layout().name, "Mine");
    EXPECT_EQ(document.history().count(), 2);
}

} // namespace
} // namespace camber::editor
