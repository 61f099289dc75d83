#include "smoother/fit/source/import_source.hpp"

#include "smoother/fit/cleaning/cleaning.hpp"
#include "smoother/fit/cleaning/closure.hpp"
#include "smoother/fit/fit.hpp"
#include "smoother/fit/laps/recording.hpp"
#include "smoother/fit/source/edges.hpp"
#include "smoother/fit/source/kart_width.hpp"
#include "smoother/fit/source/path_choice.hpp"
#include "smoother/fit/source/pit_lane_import.hpp"
#include "smoother/fit/source/source_marks.hpp"
#include "trackformat/files.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace camber {
namespace {

/// A smaller gap would be shown as 0 m.
constexpr double kEndsMeetMetres = 0.5;
/// A path's length is measured over about this many steps, so that jitter does not add to it.
constexpr double kMeasuredSteps = 2000.0;
/// Following an average more closely than this share of its uncertainty only copies its errors.
constexpr double kToleranceInUncertainties = 0.6;
/// Traced edges are followed closely enough to keep the changes in their width.
constexpr double kEdgesToleranceMetres = 0.4;
/// Camber's own centre line is followed closely enough to keep the lip of a jump.
constexpr double kExactToleranceMetres = 0.2;

/// The fit must know the keys that shape the road.
ImportOptions withRoadSettings(ImportOptions options) {
    for (const Setting& setting : options.settings) {
        Layout typed;
        applySetting(typed, setting);
        if (isSameWord(setting.key, "closed")) {
            options.closed = typed.closed;
        } else if (isSameWord(setting.key, "width")) {
            options.width = typed.width;
        }
    }
    return options;
}

bool decideClosed(const SourcePath& path, const ImportOptions& options, ImportedLayout& imported) {
    const bool closed = options.closed.value_or(path.closed ? *path.closed : looksClosed(path.points));
    if (!options.closed) {
        const double gap = planDistance(path.points.front(), path.points.back());
        imported.notes.push_back(
            fmt::format("took the path as {}, with {}; {} overrules that", closed ? "closed" : "open",
                        gap < kEndsMeetMetres ? "ends that meet" : fmt::format("ends {:.0f} m apart", gap),
                        closed ? "--open" : "--closed"));
    }
    return closed;
}

/// Roughly, so that the fit's metres are the finished road's.
void scalePath(SourcePath& path, std::vector<SourcePoint>& pitLane, double metres) {
    Trace coarse = {path.points};
    coarse.thin(lengthOf(path.points) / kMeasuredSteps);
    const double length = lengthOf(coarse.points);
    const auto scale = [factor = length > 0.0 ? metres / length : 1.0](auto& place) { place.position *= factor; };
    std::ranges::for_each(path.points, scale);
    std::ranges::for_each(pitLane, scale);
    std::ranges::for_each(path.sectorLines, scale);
    if (path.startLine) {
        scale(*path.startLine);
    }
}

void flatten(std::vector<SourcePoint>& points) {
    for (SourcePoint& point : points) {
        point.position.y = 0.0;
    }
}

void describeFit(const FittedLayout& fitted, std::size_t pointCount, ImportedLayout& imported) {
    std::vector<std::string>& notes = imported.notes;
    if (fitted.noise > 0.0) {
        notes.push_back(fmt::format("averaged out jitter of about {:.1f} m", fitted.noise));
    }
    if (fitted.strays > 0) {
        notes.push_back(fmt::format("left out {} stray point{}: spikes, hooks or stops", fitted.strays,
                                    fitted.strays == 1 ? "" : "s"));
    }
    if (fitted.heightsSmoothed) {
        notes.emplace_back("smoothed the heights, which were too rough for a road; --flat ignores them");
    }
    notes.push_back(fmt::format("fitted {} corners to {} points, within {:.2f} m{}", fitted.layout.corners.size(),
                                pointCount, fitted.deviation, fitted.noise > 0.0 ? " of the averaged line" : ""));
    if (fitted.deviation > fitted.tolerance) {
        imported.warnings.push_back(
            makeWarning("loose-fit",
                        fmt::format("the path turns too sharply for the road to keep within {:g} m "
                                    "of it everywhere",
                                    fitted.tolerance),
                        "raise --fit, or narrow the road"));
    }
}

/// Makes a path that is one edge of the road into its centre line.
void joinEdges(SourcePath& path, SourceFile source, const ImportOptions& options, ImportedLayout& imported) {
    for (Warning& warning : source.warnings) {
        warning.place.file = options.otherEdge.string();
        imported.warnings.push_back(std::move(warning));
    }
    ImportedLayout choices;
    choosePath(source, {}, choices);
    SourcePath& other = source.paths[choices.chosen];
    if (path.origin.has_value() != other.origin.has_value()) {
        throw Error("one edge is in degrees and the other in metres; export both in the same way");
    }
    other.points = path.origin ? pointsAbout(other, *path.origin) : other.points;
    const bool otherIsLap = !source.isDrawing && reduceRecording(other, {.closed = options.closed}, choices).isLap;
    path.closed =
        options.closed.value_or(imported.lapCount > 0 || otherIsLap || path.closed == true || other.closed == true ||
                                looksClosed(path.points) || looksClosed(other.points));
    const auto cleaned = [&](const SourcePath& edge) {
        FittedLayout findings = {.layout = {}, .tolerance = kEdgesToleranceMetres};
        Trace trace = cleanedTrace(edge.points, {.closed = *path.closed}, findings);
        if (trace.size() < 2) {
            throw Error("an edge's points all lie in one place; check that both files hold a path");
        }
        return trace;
    };
    path.points = centreBetween(cleaned(path), cleaned(other), *path.closed);
    if (options.flat) {
        flatten(path.points);
    }
    // Heights from a map are too coarse to differ across a road.
    for (SourcePoint& point : path.points) {
        point.bank = path.origin || options.flat ? 0.0 : point.bank;
    }
    const auto [narrowest, widest] = std::ranges::minmax(path.points, {}, &SourcePoint::width);
    imported.notes.push_back(
        fmt::format("took the line midway between the two edges, which lie {:.1f} to {:.1f} m apart", narrowest.width,
                    widest.width));
}

/// Narrows the road if nobody gave it a width, and it has no room for the default.
FittedLayout fitWithRoom(const SourcePath& path, FitOptions fit, const ImportOptions& options,
                         ImportedLayout& imported) {
    FittedLayout fitted = fitLayout(path.points, fit);
    const bool hasWidth =
        options.width || std::ranges::any_of(path.points, [](const SourcePoint& point) { return point.width > 0.0; });
    const std::optional<double> width =
        hasWidth ? std::nullopt : widthThatFits(fitted.layout, imported.lapCount > 0 && fitted.noise == 0.0);
    if (!width) {
        return fitted;
    }
    imported.notes.push_back(fmt::format(
        "made the road {:g} m wide, to fit its bends and between its own stretches; --width overrules that", *width));
    fit.width = *width;
    return fitLayout(path.points, fit);
}

/// m; nothing where the fit's own default suits the source.
std::optional<double> toleranceFor(const SourceFile& source, const Reduction& reduction, bool hasTwoEdges) {
    if (const double loose = rounded(kToleranceInUncertainties * reduction.uncertainty(), kTenths);
        loose > kDefaultFitMetres) {
        return loose;
    }
    if (hasTwoEdges) {
        return kEdgesToleranceMetres;
    }
    return source.isExact ? std::optional(kExactToleranceMetres) : std::nullopt;
}

} // namespace

bool setsKey(const ImportOptions& options, std::string_view key) {
    return std::ranges::any_of(options.settings, [&](const Setting& setting) { return isSameWord(setting.key, key); });
}

ImportedLayout importSource(SourceFile source, std::optional<SourceFile> otherEdge, const std::filesystem::path& file,
                            const ImportOptions& given) {
    const ImportOptions options = withRoadSettings(given);
    ImportedLayout imported = {.layout = {}, .notes = source.notes, .warnings = source.warnings};
    choosePath(source, options.path, imported);
    SourcePath& path = source.paths[imported.chosen];
    std::vector<SourcePoint> pitLane;
    if (!source.isDrawing && !setsKey(options, "pit")) {
        pitLane = findPitLane(source, path);
    }
    if (options.flat) {
        flatten(path.points);
        flatten(pitLane);
    }
    const Reduction reduction = source.isDrawing ? Reduction() : reduceRecording(path, options, imported);
    FitOptions fit = {options.fit, false, options.width.value_or(kDefaultWidthMetres),
                      path.origin.has_value() || reduction.averagedLaps > 0.0};
    if (!fit.tolerance) {
        fit.tolerance = toleranceFor(source, reduction, otherEdge.has_value());
    }
    if (otherEdge) {
        joinEdges(path, std::move(*otherEdge), options, imported);
    }
    if (options.length) {
        scalePath(path, pitLane, *options.length);
    } else if (source.isDrawing) {
        imported.notes.emplace_back("took a unit of the drawing as a metre; --length gives the road its real size");
    }
    fit.closed = reduction.isLap ? options.closed.value_or(true) : decideClosed(path, options, imported);
    FittedLayout fitted = fitWithRoom(path, fit, options, imported);
    warnIfPoor(path, reduction, fitted.noise, imported);
    describeFit(fitted, path.points.size(), imported);

    Layout& layout = imported.layout = std::move(fitted.layout);
    applySourceMarks(path, imported);
    const std::string title = path.title.value_or(path.name);
    const std::string& name = source.isDrawing || title.empty() ? source.name : title;
    layout.name = name.empty() ? oneLine(decodeText(file.stem().string())) : name;
    layout.openingComments = fmt::format("# Imported from {}\n", oneLine(decodeText(file.filename().string())));
    if (path.origin) {
        layout.location = Location{path.origin->y, path.origin->x};
    }
    for (const Setting& setting : options.settings) {
        applySetting(layout, setting);
    }
    if (!pitLane.empty()) {
        addPitLane(pitLane, options.fit, imported);
    }
    return imported;
}

} // namespace camber
