#include "tests/game/embree_road.hpp"

#include <algorithm>

namespace camber::test {

EmbreeRoad::~EmbreeRoad() {
    rtcReleaseScene(scene_);
    rtcReleaseDevice(device_);
}

void EmbreeRoad::load(const Mesh& mesh) {
    RTCGeometry geometry = rtcNewGeometry(device_, RTC_GEOMETRY_TYPE_TRIANGLE);
    void* positions = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3, sizeof(glm::vec3),
                                              mesh.positions.size());
    void* triangles = rtcSetNewGeometryBuffer(geometry, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3, sizeof(glm::uvec3),
                                              mesh.triangles.size());
    std::copy(mesh.positions.begin(), mesh.positions.end(), static_cast<glm::vec3*>(positions));
    std::copy(mesh.triangles.begin(), mesh.triangles.end(), static_cast<glm::uvec3*>(triangles));
    rtcCommitGeometry(geometry);
    rtcAttachGeometry(scene_, geometry);
    rtcReleaseGeometry(geometry);
    rtcSetSceneFlags(scene_, RTC_SCENE_FLAG_ROBUST);
}

std::optional<float> EmbreeRoad::cast(const Ray& ray) const {
    const glm::vec3 from = ray.origin;
    const glm::vec3 way = ray.direction;
    RTCRayHit query;
    query.ray = {from.x, from.y, from.z, 0.0F, way.x, way.y, way.z, 0.0F, static_cast<float>(ray.length), ~0U, 0, 0};
    query.hit.geomID = RTC_INVALID_GEOMETRY_ID;

#if RTC_VERSION_MAJOR >= 4
    rtcIntersect1(scene_, &query);
#else
    RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    rtcIntersect1(scene_, &context, &query);
#endif
    return query.hit.geomID == RTC_INVALID_GEOMETRY_ID ? std::nullopt : std::optional(query.ray.tfar);
}

} // namespace camber::test
