#include "core/kernel/paths/navigation.h"

#include "core/kernel/math/random.h"

#include <bit>
#include <cstring>
#include <numeric>

// The bytes are a tag, a checksum of the rest, and then arrays, each after its length. Numbers are little-endian.
namespace feelbench::paths {
namespace {

static_assert(std::endian::native == std::endian::little);
constexpr std::string_view navigation_tag = "feelbench-navigation-1\n";

template <class T>
void append_array(std::string& bytes, std::span<const T> items) {
    const auto count = static_cast<std::uint32_t>(items.size());
    bytes.append(reinterpret_cast<const char*>(&count), sizeof count);
    if (count > 0)
        bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

template <class T>
bool take_array(std::string_view& bytes, std::vector<T>& items) {
    std::uint32_t count = 0;
    if (bytes.size() < sizeof count)
        return false;
    std::memcpy(&count, bytes.data(), sizeof count);
    bytes.remove_prefix(sizeof count);
    if (count > bytes.size() / sizeof(T))
        return false;
    items.resize(count);
    if (count > 0)
        std::memcpy(items.data(), bytes.data(), count * sizeof(T));
    bytes.remove_prefix(count * sizeof(T));
    return true;
}

std::string bytes_of(const Navigation& navigation) {
    const MeshData& data = navigation.mesh().data();
    std::string bytes;
    append_array<MeshData::Polygon>(bytes, data.polygons);
    append_array<Vec2>(bytes, data.corners);
    append_array<int>(bytes, data.neighbours);
    append_array<Vec3>(bytes, data.surface);
    append_array<Link>(bytes, navigation.links());
    append_array<double>(bytes, std::array{navigation.braking()});
    return bytes;
}

bool is_sound(const MeshData& data, std::span<const Link> links) {
    const auto near = [](const auto& point) { return glm::dot(point, point) < 1e18; };
    const auto is_polygon = [&](int number) { return number >= 0 && number < std::ssize(data.polygons); };
    std::int64_t corners = 0;
    std::int64_t triangles = 0;
    for (const MeshData::Polygon& polygon : data.polygons) {
        if (polygon.corners < 3 || polygon.triangles < 1)
            return false;
        corners += polygon.corners;
        triangles += polygon.triangles;
    }
    return corners == std::ssize(data.corners) && corners == std::ssize(data.neighbours) &&
           3 * triangles == std::ssize(data.surface) && std::ranges::all_of(data.corners, near) &&
           std::ranges::all_of(data.surface, near) &&
           std::ranges::all_of(data.neighbours, [&](int number) { return number == -1 || is_polygon(number); }) &&
           std::ranges::all_of(links, [&](const Link& link) {
               return is_polygon(link.from) && is_polygon(link.to) && near(link.start) && near(link.end) &&
                      near(Vec2(link.run_up, link.flight)) && link.presses >= 0;
           });
}

std::shared_ptr<const Navigation> take_navigation(std::string_view& bytes) {
    MeshData data;
    std::vector<Link> links;
    std::vector<double> braking;
    if (!take_array(bytes, data.polygons) || !take_array(bytes, data.corners) || !take_array(bytes, data.neighbours) ||
        !take_array(bytes, data.surface) || !take_array(bytes, links) || !take_array(bytes, braking) ||
        braking.size() != 1 || !std::isfinite(braking[0]) || !is_sound(data, links))
        return nullptr;
    return std::make_shared<Navigation>(std::make_shared<NavMesh>(std::move(data)), std::move(links), braking[0]);
}

} // namespace

Navigation::Navigation(std::shared_ptr<const NavMesh> mesh, std::vector<Link> links, double braking)
    : mesh_(std::move(mesh)), links_(std::move(links)), by_end_(links_.size()), braking_(braking) {
    std::ranges::stable_sort(links_, {}, &Link::from);
    std::iota(by_end_.begin(), by_end_.end(), 0);
    std::ranges::stable_sort(by_end_, {}, [&](int link) { return links_[link].to; });
    id_ = hash_of(bytes_of(*this)) | 1U;
}

std::span<const Link> Navigation::links_from(int polygon) const {
    const auto found = std::ranges::equal_range(links_, polygon, {}, &Link::from);
    return {found.begin(), found.end()};
}

std::span<const int> Navigation::links_to(int polygon) const {
    const auto found = std::ranges::equal_range(by_end_, polygon, {}, [&](int link) { return links_[link].to; });
    return {found.begin(), found.end()};
}

std::string write_navigation(const GroupNavigation& groups) {
    // For each group, the first that has the same navigation, or -1. Only that one's is written.
    std::vector<int> owners;
    std::string meshes;
    for (const auto& navigation : groups) {
        const int owner = static_cast<int>(std::ranges::find(groups, navigation) - groups.begin());
        if (navigation && owner == std::ssize(owners))
            meshes += bytes_of(*navigation);
        owners.push_back(navigation ? owner : -1);
    }
    std::string body;
    append_array<int>(body, owners);
    body += meshes;
    std::string bytes(navigation_tag);
    append_array<std::uint32_t>(bytes, std::array{hash_of(body)});
    return bytes + body;
}

std::optional<GroupNavigation> read_navigation(std::string_view bytes) {
    if (!bytes.starts_with(navigation_tag))
        return std::nullopt;
    bytes.remove_prefix(navigation_tag.size());
    std::vector<std::uint32_t> checksum;
    std::vector<int> owners;
    if (!take_array(bytes, checksum) || checksum != std::vector{hash_of(bytes)} || !take_array(bytes, owners))
        return std::nullopt;
    GroupNavigation groups;
    for (const int owner : owners) {
        if (owner > std::ssize(groups))
            return std::nullopt;
        groups.push_back(owner < 0 ? nullptr : owner < std::ssize(groups) ? groups[owner] : take_navigation(bytes));
        if (owner >= 0 && !groups.back())
            return std::nullopt;
    }
    return groups;
}

} // namespace feelbench::paths
