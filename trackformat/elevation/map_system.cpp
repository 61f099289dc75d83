#include "trackformat/elevation/map_system.hpp"

#include "trackformat/error.hpp"
#include "trackformat/lazy_library.hpp"

#include <proj.h>
#include <proj_experimental.h>

#include <array>
#include <cmath>
#include <filesystem>

namespace camber {

/// Not file-local, since MapSystem::Proj holds a reference to it.
struct LibProj {
    LazyLibrary library = {CAMBER_LIBPROJ, "maps with a coordinate system"};
    CAMBER_LAZY_FUNCTION(library, proj_context_create);
    CAMBER_LAZY_FUNCTION(library, proj_context_destroy);
    CAMBER_LAZY_FUNCTION(library, proj_context_set_enable_network);
    CAMBER_LAZY_FUNCTION(library, proj_context_set_fileapi);
    CAMBER_LAZY_FUNCTION(library, proj_log_func);
    CAMBER_LAZY_FUNCTION(library, proj_create);
    CAMBER_LAZY_FUNCTION(library, proj_create_from_database);
    CAMBER_LAZY_FUNCTION(library, proj_create_from_wkt);
    CAMBER_LAZY_FUNCTION(library, proj_create_crs_to_crs_from_pj);
    CAMBER_LAZY_FUNCTION(library, proj_normalize_for_visualization);
    CAMBER_LAZY_FUNCTION(library, proj_destroy);
    CAMBER_LAZY_FUNCTION(library, proj_get_type);
    CAMBER_LAZY_FUNCTION(library, proj_get_source_crs);
    CAMBER_LAZY_FUNCTION(library, proj_crs_get_sub_crs);
    CAMBER_LAZY_FUNCTION(library, proj_crs_alter_geodetic_crs);
    CAMBER_LAZY_FUNCTION(library, proj_crs_get_coordinate_system);
    CAMBER_LAZY_FUNCTION(library, proj_cs_get_axis_info);
    CAMBER_LAZY_FUNCTION(library, proj_trans);
};

namespace {

constexpr int kWgs84Code = 4326;

const LibProj& libProj() {
    static const LibProj functions;
    return functions;
}

/// PROJ finds its database by trying to open it, and then hands the path to SQLite. So nothing is ever read here.
PROJ_FILE_API onlyTheDatabase() {
    PROJ_FILE_API files = {};
    files.version = 1;
    files.open_cbk = [](PJ_CONTEXT* context, const char* name, PROJ_OPEN_ACCESS, void*) {
        std::error_code missing;
        const bool isDatabase =
            std::filesystem::path(name).filename() == "proj.db" && std::filesystem::is_regular_file(name, missing);
        return isDatabase ? reinterpret_cast<PROJ_FILE_HANDLE*>(context) : nullptr;
    };
    files.read_cbk = [](PJ_CONTEXT*, PROJ_FILE_HANDLE*, void*, std::size_t, void*) { return std::size_t{0}; };
    files.write_cbk = [](PJ_CONTEXT*, PROJ_FILE_HANDLE*, const void*, std::size_t, void*) { return std::size_t{0}; };
    files.seek_cbk = [](PJ_CONTEXT*, PROJ_FILE_HANDLE*, long long, int, void*) { return 0; };
    files.tell_cbk = [](PJ_CONTEXT*, PROJ_FILE_HANDLE*, void*) { return 0ULL; };
    files.close_cbk = [](PJ_CONTEXT*, PROJ_FILE_HANDLE*, void*) {};
    files.exists_cbk = files.mkdir_cbk = files.unlink_cbk = [](PJ_CONTEXT*, const char*, void*) { return 0; };
    files.rename_cbk = [](PJ_CONTEXT*, const char*, const char*, void*) { return 0; };
    return files;
}

[[noreturn]] void refuseMapSystem() {
    throw Error("the file's coordinate system is unknown, or is not a map of the Earth; convert the file, as with "
                "'gdalwarp -t_srs EPSG:4326'");
}

} // namespace

struct MapSystem::Proj {
    using Object = std::unique_ptr<PJ, PJ* (*)(PJ*)>;

    const LibProj& lib = libProj();
    std::unique_ptr<PJ_CONTEXT, PJ_CONTEXT* (*)(PJ_CONTEXT*)> context = {lib.proj_context_create(),
                                                                         lib.proj_context_destroy};
    Object system = own(nullptr);
    Object fromWgs84 = own(nullptr);

    Proj() {
        const PROJ_FILE_API files = onlyTheDatabase();
        lib.proj_log_func(context.get(), nullptr, [](void*, int, const char*) {});
        lib.proj_context_set_fileapi(context.get(), &files, nullptr);
        lib.proj_context_set_enable_network(context.get(), 0);
    }

    [[nodiscard]] Object own(PJ* object) const { return {object, lib.proj_destroy}; }

    [[nodiscard]] Object require(PJ* object) const {
        if (object == nullptr) {
            refuseMapSystem();
        }
        return own(object);
    }

    /// Null if there is none.
    [[nodiscard]] PJ* epsg(int code) const {
        return lib.proj_create_from_database(context.get(), "EPSG", std::to_string(code).c_str(), PJ_CATEGORY_CRS, 0,
                                             nullptr);
    }

    /// Without the datum shift that may be wrapped round it.
    [[nodiscard]] PJ_TYPE typeOf(const PJ* crs) const {
        const PJ_TYPE type = lib.proj_get_type(crs);
        return type == PJ_TYPE_BOUND_CRS ? typeOf(require(lib.proj_get_source_crs(context.get(), crs)).get()) : type;
    }

    /// m or radians in a unit of the first axis.
    [[nodiscard]] double unitOf(const PJ* crs) const {
        if (lib.proj_get_type(crs) == PJ_TYPE_BOUND_CRS) {
            return unitOf(require(lib.proj_get_source_crs(context.get(), crs)).get());
        }
        double unit = 0.0;
        lib.proj_cs_get_axis_info(context.get(), require(lib.proj_crs_get_coordinate_system(context.get(), crs)).get(),
                                  0, nullptr, nullptr, nullptr, &unit, nullptr, nullptr, nullptr);
        if (!(unit > 0.0)) {
            refuseMapSystem();
        }
        return unit;
    }
};

MapSystem::MapSystem(std::shared_ptr<Proj> proj) : proj_(std::move(proj)) {
    const LibProj& lib = proj_->lib;
    PJ_CONTEXT* const context = proj_->context.get();
    Proj::Object& system = proj_->system;
    if (lib.proj_get_type(system.get()) == PJ_TYPE_COMPOUND_CRS) {
        heightUnitMetres_ = proj_->unitOf(proj_->require(lib.proj_crs_get_sub_crs(context, system.get(), 1)).get());
        system = proj_->require(lib.proj_crs_get_sub_crs(context, system.get(), 0));
    }
    const PJ_TYPE type = proj_->typeOf(system.get());
    if (type == PJ_TYPE_PROJECTED_CRS) {
        unitMetres_ = proj_->unitOf(system.get());
    } else if (type != PJ_TYPE_GEOGRAPHIC_2D_CRS && type != PJ_TYPE_GEOGRAPHIC_3D_CRS) {
        refuseMapSystem();
    }
    const Proj::Object operation = proj_->require(lib.proj_create_crs_to_crs_from_pj(
        context, proj_->require(proj_->epsg(kWgs84Code)).get(), system.get(), nullptr, nullptr));
    // Files put east first, whatever order a system's own axes have.
    proj_->fromWgs84 = proj_->require(lib.proj_normalize_for_visualization(context, operation.get()));
}

MapSystem MapSystem::fromEpsg(int code) {
    const std::shared_ptr<Proj> proj = std::make_shared<Proj>();
    proj->system = proj->require(proj->epsg(code));
    return MapSystem(proj);
}

MapSystem MapSystem::fromWkt(const std::string& text) {
    const std::shared_ptr<Proj> proj = std::make_shared<Proj>();
    const std::array<const char*, 2> options = {"STRICT=NO", nullptr};
    proj->system = proj->require(
        proj->lib.proj_create_from_wkt(proj->context.get(), text.c_str(), options.data(), nullptr, nullptr));
    return MapSystem(proj);
}

MapSystem MapSystem::fromProjString(const std::string& text, std::optional<int> datumCode) {
    const std::shared_ptr<Proj> proj = std::make_shared<Proj>();
    proj->system = proj->require(proj->lib.proj_create(proj->context.get(), (text + " +type=crs").c_str()));
    if (const Proj::Object datum = proj->own(datumCode ? proj->epsg(*datumCode) : nullptr)) {
        proj->system =
            proj->require(proj->lib.proj_crs_alter_geodetic_crs(proj->context.get(), proj->system.get(), datum.get()));
    }
    return MapSystem(proj);
}

std::optional<double> MapSystem::heightUnitOfEpsg(int code) {
    const Proj proj;
    const Proj::Object system = proj.own(proj.epsg(code));
    const bool isVertical = system && proj.typeOf(system.get()) == PJ_TYPE_VERTICAL_CRS;
    return isVertical ? std::optional(proj.unitOf(system.get())) : std::nullopt;
}

std::shared_ptr<void> MapSystem::makeProjContext() {
    const std::shared_ptr<Proj> proj = std::make_shared<Proj>();
    return {proj, proj->context.get()};
}

glm::dvec2 MapSystem::pointAt(const Location& place) const {
    const PJ_COORD from = {{place.longitude, place.latitude, 0.0, HUGE_VAL}};
    const PJ_COORD to = proj_->lib.proj_trans(proj_->fromWgs84.get(), PJ_FWD, from);
    return scale_ * glm::dvec2(to.v[0], to.v[1]);
}

void MapSystem::setUnitMetres(double metres) {
    scale_ *= unitMetres_ / metres;
    unitMetres_ = metres;
}

} // namespace camber
