#include "core/levels/world.h"

#include "core/assets/collision_mesh.h"
#include "core/kernel/steering/agent_body.h"
#include "core/levels/navigation_cache.h"

#include <map>
#include <mutex>

namespace feelbench {
namespace {

/// Long enough to see that one is falling, and short enough not to wait.
constexpr double fatal_drop = 25;

/// Each edit of a level makes a new World, so a file's mesh is shared for as long as any World holds it.
std::shared_ptr<const TriangleMesh> mesh_from(const Path& file) {
    using Version = std::tuple<Path, std::filesystem::file_time_type, std::uintmax_t>;
    static std::mutex mutex;
    static std::map<Version, std::weak_ptr<const TriangleMesh>> held;
    std::error_code unreadable; // load_triangles() words the error
    const Version version{std::filesystem::absolute(file, unreadable),
                          std::filesystem::last_write_time(file, unreadable),
                          std::filesystem::file_size(file, unreadable)};
    std::unique_lock lock(mutex);
    std::erase_if(held, [](const auto& entry) { return entry.second.expired(); });
    if (auto mesh = held[version].lock())
        return mesh;
    lock.unlock();
    auto mesh = std::make_shared<const TriangleMesh>(load_triangles(file));
    lock.lock();
    held[version] = mesh;
    return mesh;
}

Collider collider_of(const Level& level, const Solid& solid) {
    Collider collider{.pose = solid.placement(0), .motion = solid.motion, .ground = solid.ground};
    for (const LocalBox& box : boxes_of(solid))
        collider.parts.push_back({BoxShape{box.size / 2.0}, box.center});
    if (solid.shape == Shape::cylinder)
        collider.parts.push_back({CylinderShape{solid.radius, solid.height / 2}});
    else if (solid.shape == Shape::ramp)
        collider.parts.push_back({MeshShape{std::make_shared<TriangleMesh>(ramp_triangles(solid.size))}});
    else if (solid.shape == Shape::mesh)
        collider.parts.push_back({MeshShape{mesh_from(level.mesh_file(solid)), solid.scale}});
    return collider;
}

} // namespace

World::World(Level level) : level_(std::move(level)), navigation_(std::make_shared<NavigationCache>(*this)) {
    for (int index = 0; index < std::ssize(level_.solids); ++index)
        add(index, collider_of(level_, level_.solids[index]));
    for (int index = 0; index < std::ssize(level_.volumes); ++index) {
        const Volume& volume = level_.volumes[index];
        add_volume({index, volume.kind, volume.name, placed_piece(BoxShape{volume.size / 2.0}, volume.placement()),
                    volume.launch});
    }
    reindex();
    kill_height_ = std::min(bounds().low.y, level_.spawn.position.y) - fatal_drop;
    obstacles_ = find_obstacles(*this, level_.spawn.position.y);
}

} // namespace feelbench
