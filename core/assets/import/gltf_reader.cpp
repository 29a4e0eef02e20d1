#include "core/assets/import/gltf_parts.h"
#include "core/assets/import/readers.h"
#include "core/assets/pose.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <glm/gtc/type_ptr.hpp>

#include <array>

namespace feelbench {
namespace {

constexpr std::array<std::string_view, 7> shown_extensions{
    "EXT_mesh_gpu_instancing",    "EXT_meshopt_compression",
    "EXT_texture_webp",           "KHR_materials_pbrSpecularGlossiness",
    "KHR_draco_mesh_compression", "KHR_mesh_quantization",
    "KHR_texture_transform"};

glm::quat from_xyzw(const glm::vec4& v) {
    return {v.w, v.x, v.y, v.z};
}

Transform transform_of(const GltfJson& node) {
    if (node.contains("matrix")) {
        glm::mat4 matrix(1);
        read_numbers(node, "matrix", matrix);
        return to_transform(matrix);
    }
    Transform transform;
    glm::vec4 rotation(0, 0, 0, 1);
    read_numbers(node, "translation", transform.translation);
    read_numbers(node, "rotation", rotation);
    read_numbers(node, "scale", transform.scale);
    transform.rotation = from_xyzw(rotation);
    return transform;
}

const GltfJson& instance_attributes(const GltfJson& node) {
    return member(extension(node, "EXT_mesh_gpu_instancing"), "attributes");
}

class GltfReader {
public:
    explicit GltfReader(GltfFile& file)
        : file_(file), builder_(file.files()), nodes_(member(file.root(), "nodes").size()) {}

    Model read(const ReadProgress& progress) {
        read_nodes();
        read_meshes(progress);
        for (std::size_t clip = 0; clip < member(file_.root(), "animations").size(); ++clip)
            builder_.add_clip(read_clip(file_, clip, nodes_));
        std::map<std::size_t, int> textures;
        return builder_.finish([&](int material) { return read_material(file_, material, builder_, textures); });
    }

private:
    void read_nodes() {
        builder_.add_node({});
        const bool has_scenes = !member(file_.root(), "scenes").empty();
        if (has_scenes)
            for (const GltfJson& root : member(file_.item("scenes", file_.root().value("scene", 0U)), "nodes"))
                read_tree(root, true);
        // A skin's bones need not be in the scene.
        std::set<std::size_t> children;
        for (const GltfJson& node : member(file_.root(), "nodes"))
            for (const GltfJson& child : member(node, "children"))
                children.insert(child.get<std::size_t>());
        for (std::size_t node = 0; node < nodes_.size(); ++node)
            if (nodes_[node] == 0 && !children.contains(node))
                read_tree(node, !has_scenes);
    }

    void read_tree(std::size_t root, bool shown) {
        struct Visit {
            std::size_t index;
            std::uint32_t parent;
            std::size_t depth;
        };
        for (std::vector<Visit> waiting{{root, 0, 0}}; !waiting.empty();) {
            const auto [index, parent, depth] = waiting.back();
            waiting.pop_back();
            const GltfJson& source = file_.item("nodes", index);
            if (depth >= nodes_.size())
                file_.fail_at("nodes", index, "is in a loop of nodes that are each other's children");
            const std::uint32_t node = builder_.add_node(
                {source.value("name", ""), static_cast<int>(parent), transform_of(source), source.contains("mesh")});
            if (nodes_[index] == 0)
                nodes_[index] = node;
            if (shown && source.contains("mesh"))
                mesh_nodes_.emplace_back(&source, node);
            const GltfJson& children = member(source, "children");
            for (std::size_t child = children.size(); child-- > 0;)
                waiting.push_back({children.at(child), node, depth + 1});
        }
    }

    const GltfJson& primitives_of(const GltfJson& node) const {
        return file_.item("meshes", node.at("mesh")).at("primitives");
    }

    std::size_t count_instances(const GltfJson& node) const {
        const GltfJson& attributes = instance_attributes(node);
        return attributes.empty() ? 1 : file_.item("accessors", attributes.front()).at("count").get<std::size_t>();
    }

    void read_meshes(const ReadProgress& progress) {
        double triangles = 0;
        std::map<const GltfJson*, std::size_t> uses_left;
        for (const auto& [source, node] : mesh_nodes_)
            for (const GltfJson& primitive : primitives_of(*source)) {
                triangles += count_triangles(file_, primitive) * static_cast<double>(count_instances(*source));
                uses_left[&primitive] += count_instances(*source);
            }
        file_.files().check_triangle_limit(triangles);

        std::map<const GltfJson*, Primitive> decoded;
        double done = 0;
        for (const auto& [source, node] : mesh_nodes_) {
            const std::vector<Joint> skin =
                source->contains("skin") ? read_skin(source->at("skin")) : std::vector<Joint>();
            const std::vector<Transform> instances = read_instances(*source);
            warn_of_morphs(*source);
            for (const GltfJson& primitive : primitives_of(*source)) {
                const double count = count_triangles(file_, primitive);
                if (count == 0) {
                    file_.files().warn("its points and lines are not shown");
                    continue;
                }
                if (!decoded.contains(&primitive))
                    decoded[&primitive] = read_primitive(file_, primitive);
                for (const Transform& instance : instances) {
                    Primitive copy = --uses_left[&primitive] > 0 ? decoded[&primitive] : std::move(decoded[&primitive]);
                    if (!instance_attributes(*source).empty())
                        copy.transform(to_matrix(instance));
                    builder_.add_primitive(std::move(copy), node, primitive.value("material", -1), skin);
                    progress(static_cast<float>(0.1 + 0.8 * (done += count) / triangles));
                }
            }
        }
    }

    void warn_of_morphs(const GltfJson& node) {
        const GltfJson& owner = node.contains("weights") ? node : file_.item("meshes", node.at("mesh"));
        for (const GltfJson& weight : member(owner, "weights"))
            if (weight != 0)
                file_.files().warn(morph_warning);
    }

    /// A node without instances is one, in its own place.
    std::vector<Transform> read_instances(const GltfJson& node) {
        const GltfJson& attributes = instance_attributes(node);
        const std::size_t count = count_instances(node);
        if (count > model_limit_triangles)
            file_.files().fail("has more instances than the limit of 10 million");
        std::vector<Transform> instances(count);
        const auto read = [&](const char* name, std::size_t width, const auto& set) {
            if (!attributes.contains(name))
                return;
            const std::vector<float> values = file_.accessor<float>(attributes[name], width);
            if (values.size() != count * width)
                file_.fail_at("accessors", attributes[name], "does not have one element for each instance");
            for (std::size_t index = 0; index < count; ++index)
                set(instances[index], &values[index * width]);
        };
        read("TRANSLATION", 3, [](Transform& to, const float* xyz) { to.translation = glm::make_vec3(xyz); });
        read("SCALE", 3, [](Transform& to, const float* xyz) { to.scale = glm::make_vec3(xyz); });
        read("ROTATION", 4,
             [](Transform& to, const float* xyzw) { to.rotation = glm::normalize(from_xyzw(glm::make_vec4(xyzw))); });
        return instances;
    }

    std::vector<Joint> read_skin(std::size_t index) {
        const GltfJson& skin = file_.item("skins", index);
        std::vector<Joint> joints;
        for (const GltfJson& joint : skin.at("joints")) {
            const std::size_t node = joint;
            if (node >= nodes_.size() || nodes_[node] == 0)
                file_.fail_at("skins", index, "has a bone that is not in the file");
            joints.push_back({nodes_[node]});
        }
        if (!skin.contains("inverseBindMatrices"))
            return joints;
        const std::vector<float> matrices = file_.accessor<float>(skin["inverseBindMatrices"], 16);
        if (matrices.size() < joints.size() * 16)
            file_.fail_at("skins", index, "has fewer inverse bind matrices than bones");
        for (std::size_t joint = 0; joint < joints.size(); ++joint)
            joints[joint].inverse_bind = glm::mat4(glm::mat4x3(glm::make_mat4(&matrices[joint * 16])));
        return joints;
    }

    GltfFile& file_;
    ModelBuilder builder_;
    std::vector<std::uint32_t> nodes_; ///< the model's node for each of the file's; 0 until it is read
    std::vector<std::pair<const GltfJson*, std::uint32_t>> mesh_nodes_; ///< the file's node and the model's
};

std::vector<std::string> unshown_requirements(const GltfFile& file) {
    std::vector<std::string> names;
    for (const GltfJson& name : member(file.root(), "extensionsRequired"))
        if (std::ranges::count(shown_extensions, name.get<std::string>()) == 0)
            names.push_back(excerpt(name.get<std::string>()));
    return names;
}

} // namespace

Model read_gltf(ModelFiles& files, const ReadProgress& progress) {
    std::string unshown;
    try {
        GltfFile file(files);
        for (const std::string& name : unshown_requirements(file)) {
            files.warn(fmt::format("requires the extension {}, which Feelbench does not show", name));
            unshown += fmt::format("; it requires {}, so export it without that", name);
        }
        progress(0.1F);
        return GltfReader(file).read(progress);
    } catch (const Error& error) {
        throw Error(error.what() + unshown);
    } catch (const GltfJson::exception& error) {
        const std::string_view cause = error.what(); // "[json.exception.kind.number] cause"
        files.fail(fmt::format("is not valid glTF: {}{}",
                               cause.substr(cause.find(' ') + 1, cause.find("; last read") - cause.find(' ') - 1),
                               unshown));
    }
}

} // namespace feelbench
