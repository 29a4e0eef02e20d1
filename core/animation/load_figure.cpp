#include "core/animation/load_figure.h"

#include "core/assets/retarget.h"
#include "core/io/round_numbers.h"
#include "core/io/text.h"
#include "core/kernel/params/param.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

void add_clip_file(const Model& model, const Path& file, const LoadProgress& progress, std::vector<Clip>& clips) {
    const std::shared_ptr<const Model> source = load_model(file, progress);
    if (source->clips.empty())
        throw Error(fmt::format("{}: has no clips", to_text(file)));
    std::vector<Clip> added;
    try {
        added = retargeted_clips(*source, model);
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", to_text(file), error.what()));
    }
    const std::string stem = to_text(file.stem());
    for (Clip& clip : added) {
        // A file of one clip is named for it, whereas the clip often has its exporter's name.
        if (added.size() == 1 && !role_named(clip.name))
            clip.name = stem;
        add_uniquely_named(std::move(clip), clips);
    }
}

} // namespace

std::shared_ptr<const AnimatedModel> load_animated_model(const ModelParams& params, const Path& folder,
                                                         const LoadProgress& progress) {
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
        const auto animated = std::make_shared<AnimatedModel>(model, std::move(clips), params.roles);
        animated->warnings.insert(animated->warnings.begin(), warnings.begin(), warnings.end());
        return animated;
    } catch (const Error& error) {
        throw Error(fmt::format("{}: {}", to_text(file), error.what()));
    }
}

OpenedModel with_files(ModelParams params, const Path& folder, const std::vector<Path>& files, bool clips_only,
                       const LoadProgress& progress) {
    const auto stored = [&](const Path& file) { return rebased(to_text(file.filename()), file.parent_path(), folder); };
    const Path* character = nullptr;
    std::size_t most_triangles = 0;
    for (const Path& file : files)
        if (const std::size_t triangles = load_model(file, progress)->triangles();
            !clips_only && triangles > most_triangles) {
            most_triangles = triangles;
            character = &file;
        }
    if (character)
        params = {.file = stored(*character)};
    if (params.file.empty())
        throw Error(fmt::format("{}: holds only clips; open the character that they are for first", to_text(files[0])));

    const std::shared_ptr<const Model> model = load_model(built_in_models.find(params.file, folder), progress);
    std::vector<std::string> clip_files = params.clip_file_list();
    for (const Path& file : files) {
        if (&file == character || std::ranges::count(clip_files, stored(file)) > 0)
            continue;
        if (stored(file).find('|') != std::string::npos)
            throw Error(fmt::format("{}: a clip file's path cannot hold the character |", to_text(file)));
        std::vector<Clip> trial;
        add_clip_file(*model, file, progress, trial);
        clip_files.push_back(stored(file));
    }
    params.set_clip_file_list(clip_files);
    return {params, load_animated_model(params, folder, progress)};
}

std::optional<double> no_slide_speed(const Figure& figure, const AnimationParams& params, Role role) {
    const double speed = rounded_to(figure.no_slide_speed(role).value_or(0) * params.playback_rate, 2);
    return speed > 0 ? std::optional(std::min(speed, largest_value)) : std::nullopt;
}

bool same_model_and_clips(const ModelParams& a, const ModelParams& b) {
    return a.file == b.file && a.clip_files == b.clip_files && a.roles == b.roles;
}

FigureFit fit_to(const BodyParams& body, const ModelParams& params) {
    const double height = body.capsule_height(false);
    return {height * params.scale, body.capsule_height(true) / height, params.facing, body.radius};
}

} // namespace feelbench
