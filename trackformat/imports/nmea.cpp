// NMEA 0183, from any talker: RMC, GGA, GNS and GLL give fixes, and GST, GGA, GNS and GSA their accuracy.

#include "trackformat/files.hpp"
#include "trackformat/imports/collect.hpp"
#include "trackformat/imports/fixes.hpp"
#include "trackformat/imports/geographic.hpp"
#include "trackformat/imports/number_list.hpp"
#include "trackformat/table/cells.hpp"
#include "trackformat/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bitset>
#include <charconv>
#include <cmath>

namespace camber {
namespace {

/// Which field of a sentence holds what. Field 0 is its address, and so stands for none.
struct FixSentence {
    std::string_view type;
    std::size_t time;
    std::size_t latitude; ///< Its hemisphere, the longitude and that one's hemisphere follow.
    std::size_t status;
    std::string_view noFix; ///< The letters of a status that has none.
    std::size_t hdop;
    std::size_t height;
};

constexpr std::array<FixSentence, 4> kFixSentences = {{{"RMC", 1, 3, 2, "V", 0, 0},
                                                       {"GGA", 1, 2, 6, "0", 8, 9},
                                                       {"GNS", 1, 2, 6, "N", 8, 9},
                                                       {"GLL", 5, 1, 6, "V", 0, 0}}};
constexpr std::size_t kGsaHdopField = 16;
constexpr std::size_t kGstLatitudeErrorField = 6;
/// "GPRMC": two letters for the talker, and three for the type.
constexpr std::size_t kAddressSize = 5;
/// A slow sentence may be logged after quicker ones that are up to this much newer.
constexpr double kMaxSentenceDelaySeconds = 2.0;

bool startsWithAddress(std::string_view text) {
    return text.size() > kAddressSize && text[kAddressSize] == ',' &&
           std::ranges::all_of(text.substr(0, kAddressSize), isLetter);
}

class NmeaReader {
public:
    SourceFile read(std::string_view text) {
        reservePoints(points_, countOccurrences(text, "$"));
        while (!text.empty()) {
            ++line_;
            // Apps put their own stamps round a sentence, and a logger that drops bytes may drop a line's end.
            std::string_view rest = table::takeLine(text);
            for (std::size_t at = rest.find('$'); at != std::string_view::npos; at = rest.find('$')) {
                rest.remove_prefix(at + 1);
                readSentence(rest.substr(0, rest.find('$')));
            }
        }
        SourceFile file;
        dropRepeatedFixes(points_);
        file.paths.push_back({.points = std::move(points_)});
        if (damaged_ > 0) {
            file.warnings.push_back(makeWarning("damaged-sentences",
                                                fmt::format("left out {} sentence{} cut off or damaged", damaged_,
                                                            damaged_ == 1 ? " that is" : "s that are"),
                                                "", {.line = firstDamagedLine_}));
        }
        finishPaths(file, damaged_ > 0 ? "its sentences are cut off or fail their checksums, so copy it again"
                                       : "it needs RMC or GGA sentences from a receiver that has a fix");
        projectToMetres(file.paths);
        return file;
    }

private:
    void readSentence(std::string_view sentence) {
        if (!startsWithAddress(sentence) || sentence.starts_with('P')) { // P is for a maker's own.
            return;
        }
        if (!isWhole(sentence)) {
            return countDamaged();
        }
        std::string_view rest = sentence.substr(0, sentence.find('*'));
        for (std::string_view& field : fields_) {
            field = rest.substr(0, rest.find(','));
            rest.remove_prefix(std::min(rest.size(), field.size() + 1));
        }
        const std::string_view type = fields_[0].substr(2);
        const auto kind = std::ranges::find(kFixSentences, type, &FixSentence::type);
        if (kind != kFixSentences.end()) {
            readFix(*kind, kind - kFixSentences.begin());
        } else if (type == "GSA") {
            takeHdop(kGsaHdopField);
        } else if (type == "GST") {
            readErrors();
        }
    }

    /// A checksum is optional, but a receiver that writes one always does.
    bool isWhole(std::string_view sentence) {
        const std::size_t star = sentence.find('*');
        if (star == std::string_view::npos) {
            return !hasChecksums_;
        }
        hasChecksums_ = true;
        const std::string_view digits = sentence.substr(star + 1, 2);
        unsigned sum = 0;
        std::from_chars(digits.data(), digits.data() + digits.size(), sum, 16);
        for (const char letter : sentence.substr(0, star)) {
            sum ^= static_cast<unsigned char>(letter);
        }
        return sum == 0;
    }

    void readFix(const FixSentence& kind, std::size_t kindIndex) {
        const std::string_view status = fields_[kind.status];
        if (fields_[kind.latitude].empty() ||
            (!status.empty() && status.find_first_not_of(kind.noFix) == std::string_view::npos)) {
            return;
        }
        const std::optional<double> latitude = angleAt(kind.latitude, "N", "S", 90.0);
        const std::optional<double> longitude = angleAt(kind.latitude + 2, "E", "W", 180.0);
        if (!latitude || !longitude) {
            return countDamaged();
        }
        const std::optional<double> time = timeAt(kind.time);
        if (!isOfLastFix(time, kindIndex)) {
            budget_.countPoints();
            points_.push_back(pointInDegrees(*latitude, *longitude, kMissing, line_));
            points_.back().time = time;
            kindsInFix_.reset();
        }
        kindsInFix_.set(kindIndex);
        takeHdop(kind.hdop);
        SourcePoint& point = points_.back();
        point.position.y = numberAt(kind.height).value_or(point.position.y);
        point.accuracy = accuracy_;
    }

    /// Several sentences tell of each fix. Some receivers give several fixes the same whole second.
    [[nodiscard]] bool isOfLastFix(std::optional<double> time, std::size_t kindIndex) const {
        if (points_.empty() || !time || !points_.back().time) {
            return false;
        }
        const double delay = *points_.back().time - *time;
        return delay == 0.0 ? !kindsInFix_[kindIndex] : delay > 0.0 && delay < kMaxSentenceDelaySeconds;
    }

    void takeHdop(std::size_t field) {
        if (const std::optional<double> hdop = numberAt(field); hdop > 0.0 && !hasErrors_) {
            accuracy_ = accuracyFrom({}, hdop);
        }
    }

    void readErrors() {
        const std::optional<double> north = numberAt(kGstLatitudeErrorField);
        const std::optional<double> east = numberAt(kGstLatitudeErrorField + 1);
        if (north && east) {
            hasErrors_ = true;
            accuracy_ = accuracyFrom(std::hypot(*north, *east), {});
            if (!points_.empty() && points_.back().time == timeAt(1)) {
                points_.back().accuracy = accuracy_;
            }
        }
    }

    [[nodiscard]] std::optional<double> numberAt(std::size_t field) const { return parseLoneNumber(fields_[field]); }

    [[nodiscard]] std::optional<double> timeAt(std::size_t field) const {
        return unpackClockTime(numberAt(field).value_or(-1.0));
    }

    /// Degrees, from degrees and minutes written as one number, and the hemisphere after them.
    [[nodiscard]] std::optional<double> angleAt(std::size_t field, std::string_view positive, std::string_view negative,
                                                double limit) const {
        const double packed = numberAt(field).value_or(-1.0);
        const double degrees = std::floor(packed / 100.0) + std::fmod(packed, 100.0) / 60.0;
        const std::string_view hemisphere = fields_[field + 1];
        if (packed < 0.0 || degrees > limit || (hemisphere != positive && hemisphere != negative)) {
            return {};
        }
        return hemisphere == positive ? degrees : -degrees;
    }

    void countDamaged() { firstDamagedLine_ = damaged_++ == 0 ? line_ : firstDamagedLine_; }

    std::array<std::string_view, kGsaHdopField + 1> fields_;
    std::vector<SourcePoint> points_;
    std::bitset<kFixSentences.size()> kindsInFix_;
    double accuracy_ = 0.0;  ///< m; the latest that was stated.
    bool hasErrors_ = false; ///< The receiver states its error in metres, which is better than a dilution.
    bool hasChecksums_ = false;
    int line_ = 0;
    std::size_t damaged_ = 0;
    int firstDamagedLine_ = 0;
    PointBudget budget_;
};

} // namespace

bool holdsNmea(std::string_view text) {
    for (std::size_t at = text.find('$'); at != std::string_view::npos; at = text.find('$', at + 1)) {
        if (text.substr(at).starts_with("$G") && startsWithAddress(text.substr(at + 1))) {
            return true;
        }
    }
    return false;
}

SourceFile parseNmea(std::string_view bytes) {
    return NmeaReader().read(decodeText(bytes));
}

} // namespace camber
