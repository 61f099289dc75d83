// What a GeoTIFF says of its place on the Earth and of its heights' unit, with the tags that GDAL adds.

#include "trackformat/elevation/placement.hpp"
#include "trackformat/elevation/readers.hpp"
#include "trackformat/elevation/tiff_image.hpp"
#include "trackformat/error.hpp"
#include "trackformat/lazy_library.hpp"
#include "trackformat/typed_number.hpp"
#include "trackformat/words.hpp"

#include <QXmlStreamReader>
#include <geo_normalize.h>
#include <geovalues.h>
#include <xtiffio.h>

#include <algorithm>
#include <cmath>
#include <sstream>

namespace camber {
namespace {

constexpr std::uint32_t kGdalMetadataTag = 42112;
constexpr std::uint32_t kGdalNoDataTag = 42113;
constexpr double kUsFootMetres = 1200.0 / 3937.0;

struct LibGeoTiff {
    LazyLibrary library = {CAMBER_LIBGEOTIFF, "GeoTIFF files"};
    CAMBER_LAZY_FUNCTION(library, GTIFNewEx);
    CAMBER_LAZY_FUNCTION(library, GTIFFree);
    CAMBER_LAZY_FUNCTION(library, GTIFKeyInfo);
    CAMBER_LAZY_FUNCTION(library, GTIFKeyGet);
    CAMBER_LAZY_FUNCTION(library, GTIFAttachPROJContext);
    CAMBER_LAZY_FUNCTION(library, GTIFGetDefn);
    CAMBER_LAZY_FUNCTION(library, GTIFGetProj4Defn);
    CAMBER_LAZY_FUNCTION(library, GTIFFreeMemory);
};

const LibGeoTiff& libGeoTiff() {
    static const LibGeoTiff functions;
    return functions;
}

void ignoreGeoKeyFault(GTIF* /*keys*/, int /*level*/, const char* /*format*/, ...) {}

/// libgeotiff prints these into a buffer of fixed size, which a number with hundreds of digits would overrun.
bool hasPrintableNumbers(const GTIFDefn& definition) {
    const auto isModest = [](double number) { return std::abs(number) < 1e9; };
    return std::ranges::all_of(definition.ProjParm, isModest) && isModest(definition.SemiMajor) &&
           isModest(definition.SemiMinor) && isModest(definition.UOMLengthInMeters) &&
           isModest(definition.PMLongToGreenwich);
}

class GeoKeys {
public:
    explicit GeoKeys(const TiffImage& image)
        : keys_(libGeoTiff().GTIFNewEx(image.handle(), ignoreGeoKeyFault, nullptr), libGeoTiff().GTIFFree) {
        if (!keys_) {
            throw Error("the file's account of its coordinate system is damaged; download or export it again");
        }
    }

    /// Nothing if the key is missing or "user-defined".
    [[nodiscard]] std::optional<int> code(geokey_t key) const {
        tagtype_t type = TYPE_UNKNOWN;
        unsigned short value = 0;
        if (libGeoTiff().GTIFKeyInfo(keys_.get(), key, nullptr, &type) == 1 && type == TYPE_SHORT) {
            libGeoTiff().GTIFKeyGet(keys_.get(), key, &value, 0, 1);
        }
        return value == 0 || value == KvUserDefined ? std::nullopt : std::optional<int>(value);
    }

    /// m
    [[nodiscard]] std::optional<double> unit(geokey_t key) const {
        switch (code(key).value_or(0)) {
        case Linear_Meter:
            return 1.0;
        case Linear_Foot:
            return kFootMetres;
        case Linear_Foot_US_Survey:
            return kUsFootMetres;
        default:
            return std::nullopt;
        }
    }

    [[nodiscard]] std::optional<double> heightUnit() const {
        const std::optional<int> vertical = code(VerticalCSTypeGeoKey);
        return unit(VerticalUnitsGeoKey) || !vertical ? unit(VerticalUnitsGeoKey)
                                                      : MapSystem::heightUnitOfEpsg(*vertical);
    }

    [[nodiscard]] std::optional<MapSystem> system() const {
        if (const std::optional<int> projected = code(ProjectedCSTypeGeoKey)) {
            MapSystem known = MapSystem::fromEpsg(*projected);
            if (!known.isInDegrees()) {
                known.setUnitMetres(unit(ProjLinearUnitsGeoKey).value_or(known.unitMetres()));
            }
            return known;
        }
        const std::optional<int> datum = code(GeographicTypeGeoKey);
        if (code(ProjectionGeoKey) || code(ProjCoordTransGeoKey) || code(GTModelTypeGeoKey) == ModelTypeProjected) {
            return MapSystem::fromProjString(projString(), datum);
        }
        if (datum || code(GTModelTypeGeoKey) == ModelTypeGeographic) {
            return MapSystem::fromEpsg(datum.value_or(GCS_WGS_84));
        }
        return std::nullopt;
    }

private:
    /// libgeotiff makes it from the keys' numbers, so no text from the file is in it.
    [[nodiscard]] std::string projString() const {
        const LibGeoTiff& lib = libGeoTiff();
        GTIFDefn definition = {};
        lib.GTIFAttachPROJContext(keys_.get(), projContext_.get());
        if (lib.GTIFGetDefn(keys_.get(), &definition) == 0 || !hasPrintableNumbers(definition)) {
            return {};
        }
        const std::unique_ptr<char, void (*)(char*)> made(lib.GTIFGetProj4Defn(&definition), lib.GTIFFreeMemory);
        std::string text = made ? made.get() : "";
        std::ranges::replace(text, ',', '.'); // It prints in the process's locale.
        return text;
    }

    std::shared_ptr<void> projContext_ = MapSystem::makeProjContext();
    std::unique_ptr<GTIF, void (*)(GTIF*)> keys_;
};

MapGrid gridOf(const TiffImage& image, const GeoKeys& keys) {
    MapGrid grid = {.size = image.size(),
                    .cureForNoSystem = "if it is on a map, name its system, as with 'gdal_translate -a_srs'"};
    const std::span<const double> matrix = image.numbers(TIFFTAG_GEOTRANSMATRIX);
    const std::span<const double> scale = image.numbers(TIFFTAG_GEOPIXELSCALE);
    const std::span<const double> tiePoint = image.numbers(TIFFTAG_GEOTIEPOINTS);
    if (scale.size() >= 2 && tiePoint.size() >= 6) {
        grid.steps = {scale[0], 0.0, 0.0, -scale[1]};
        grid.firstMiddle = glm::dvec2(tiePoint[3], tiePoint[4]) - grid.steps * glm::dvec2(tiePoint[0], tiePoint[1]);
    } else if (matrix.size() == 16) {
        grid.steps = {matrix[0], matrix[4], matrix[1], matrix[5]};
        grid.firstMiddle = {matrix[3], matrix[7]};
    } else {
        throw Error(
            "the TIFF does not say where it lies; export it as a GeoTIFF, or as a 16-bit PNG and give its size");
    }
    if (keys.code(GTRasterTypeGeoKey) != RasterPixelIsPoint) {
        grid.firstMiddle += grid.steps * glm::dvec2(0.5);
    }
    grid.system = keys.system();
    return grid;
}

/// The text of the first band's item with this role, as in <Item name="SCALE" sample="0" role="scale">0.1</Item>.
std::string gdalItem(const TiffImage& image, const char* role) {
    const std::string_view text = image.text(kGdalMetadataTag);
    QXmlStreamReader xml(QByteArray(text.data(), static_cast<qsizetype>(text.size())));
    while (!xml.atEnd() && !xml.isDTD()) {
        if (xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().value("role") == QLatin1String(role) &&
            xml.attributes().value("sample").toInt() == 0) {
            return xml.readElementText().toStdString();
        }
    }
    return {};
}

HeightCoding codingOf(const TiffImage& image, const GeoKeys& keys, const MapGrid& grid,
                      const ElevationOptions& options) {
    const auto number = [](std::string_view text) { return parseTypedNumber(trimmed(text), {.point = true}); };
    const std::optional<double> stated = keys.heightUnit();
    const double unit = heightUnitOf(grid, options, stated ? stated : heightUnitNamed(gdalItem(image, "unittype")));
    return {.noData = number(image.text(kGdalNoDataTag)).value_or(kVoid),
            .scale = unit * number(gdalItem(image, "scale")).value_or(1.0),
            .offset = unit * number(gdalItem(image, "offset")).value_or(0.0)};
}

} // namespace

Elevation readGeoTiff(std::istream& file, const ElevationSite& site, const ElevationOptions& options) {
    const TiffImage image(file);
    const GeoKeys keys(image);
    MapGrid grid = gridOf(image, keys);
    const HeightCoding coding = codingOf(image, keys, grid, options);
    grid.read = [&](const CellWindow& window, const RowSink& sink) { image.read(window, coding, sink); };
    return sampleMapGrid(grid, site);
}

Elevation parseGeoTiff(std::string_view bytes, const ElevationSite& site, const ElevationOptions& options) {
    std::istringstream file{std::string(bytes)};
    return readGeoTiff(file, site, options);
}

} // namespace camber
