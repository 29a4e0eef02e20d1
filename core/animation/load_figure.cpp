#include "core/animation/load_figure.h"

#include "core/assets/retarget.h"
#include "core/io/text.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

void add_clip_file(const Model& model, const Path& file, const LoadProgress& progress, std::vector<Clip>& clips) {
    const std::shared_ptr<const Model> source = load_model(file, progress);
    if (source->clips.empty())
        throw Error(fmt::format("{}: has no clips", to_text(file)));
    std::vector<Clip> added = retargeted_clips(*source, model);
    if (added.empty())
        throw Error(fmt::format("{}: its clips are for another skeleton: few of the bones that they move have a "
                                "namesake in the model",
                                to_text(file)));
    const std::string stem = to_text(file.stem());
    for (Clip& clip : added) {
        // A file of one clip is named for it, whereas the clip often has its exporter's name.
        if (added.size() == 1 && !role_named(clip.name))
            clip.name = stem;
        add_uniquely_named(std::move(clip), clips);
    }
}

} // namespace

std::shared_ptr<const Puppet> load_puppet(const ModelParams& params, const Path& folder, const LoadProgress& progress) {
    const std::vector<std::string> clip_files = params.clip_file_list();
    double files_done = 0;
    const LoadProgress overall = [&](double done) {
        return !progress || progress((files_done + done) / static_cast<double>(clip_files.size() + 1));
    };
    const Path file = built_in_models.find(params.file, folder);
    const std::shared_ptr<const Model> model = load_model(file, overall);
    if (model->meshes.empty())
        throw Error(fmt::format("{}: has clips but no triangles; add it to a character as a clip file", to_text(file)));

    std::vector<Clip> clips = model->clips;
    Warnings warnings = model->warnings;
    for (const std::string& name : clip_files) {
        ++files_done;
        try {
            add_clip_file(*model, folder / to_path(name), overall, clips);
        } catch (const LoadCancelled&) {
            throw;
        } catch (const Error& error) {
            warnings.emplace_back(error.what());
        }
    }
    try {
        const auto puppet = std::make_shared<Puppet>(model, std::move(clips), params.roles);
        puppet->warnings.insert(puppet->warnings.begin(), warnings.begin(), warnings.end());
        return puppet;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", to_text(file), error.what()));
    }
}

bool same_puppet(const ModelParams& a, const ModelParams& b) {
    return a.file == b.file && a.clip_files == b.clip_files && a.roles == b.roles;
}

FigureFit fit_to(const BodyParams& body, const ModelParams& params) {
    const double height = body.capsule_height(false);
    return {height * params.scale, body.capsule_height(true) / height, params.facing};
}

} // namespace feelbench
