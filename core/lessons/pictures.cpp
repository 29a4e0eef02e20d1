#include "core/lessons/pictures.h"

#include "core/io/paths.h"
#include "core/io/text.h"

#include <cmark-gfm.h>
#include <fmt/format.h>
#include <stb_image.h>

namespace feelbench {
namespace {

constexpr std::size_t picture_limit_mb = 4;
constexpr int most_picture_pixels = 4096;
constexpr int most_pictures = 20;

struct PictureLink {
    std::string file;
    std::string words;
    bool alone = false; ///< in its paragraph
};

std::optional<PictureLink> first_picture_in(const std::string& markdown) {
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(markdown.data(), markdown.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
    std::optional<PictureLink> link;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        if (cmark_node_get_type(node) == CMARK_NODE_IMAGE) {
            if (link)
                break;
            cmark_node* paragraph = cmark_node_parent(node);
            link = {.file = cmark_node_get_url(node),
                    .alone = !cmark_node_previous(node) && !cmark_node_next(node) && !cmark_node_next(paragraph) &&
                             paragraph == cmark_node_first_child(document.get())};
        } else if (const char* literal = cmark_node_get_literal(node); link && literal) {
            link->words += literal;
        } else if (link && cmark_node_get_type(node) == CMARK_NODE_SOFTBREAK) {
            link->words += ' ';
        }
    }
    return link;
}

bool leaves_its_folder(const Path& relative) {
    return relative.empty() || relative.has_root_path() || *relative.lexically_normal().begin() == "..";
}

/// Throws the cause alone.
std::string picture_bytes(const PictureLink& link, const LessonFiles& files) {
    if (!link.alone)
        throw Error("a picture is a paragraph of its own, with a blank line above it and below it");
    if (trimmed(link.words).empty())
        throw Error("a picture needs words in its square brackets, for those who cannot see it");
    if (link.file.find(':') != std::string::npos || leaves_its_folder(to_path(link.file)))
        throw Error(fmt::format("{}: a picture must be a file inside the lesson's folder", excerpt(link.file)));
    if (!is_picture_name(link.file))
        throw Error(fmt::format("{}: a picture is a .png, .jpg or .jpeg file", excerpt(link.file)));
    std::string bytes = files(link.file);
    int width = 0;
    int height = 0;
    if (!(bytes.starts_with("\x89PNG") || bytes.starts_with("\xFF\xD8")) ||
        stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(bytes.data()), static_cast<int>(bytes.size()), &width,
                              &height, nullptr) == 0)
        throw Error(fmt::format("{}: not a PNG or a JPEG that can be read", link.file));
    if (std::max(width, height) > most_picture_pixels)
        throw Error(fmt::format("{}: {} by {} pixels is more than the limit of {} on each side", link.file, width,
                                height, most_picture_pixels));
    return bytes;
}

} // namespace

bool is_picture_name(const std::string& name) {
    const std::string lower = lowered(name);
    return lower.ends_with(".png") || lower.ends_with(".jpg") || lower.ends_with(".jpeg");
}

std::string read_picture_file(const Path& folder, const std::string& name) {
    const Path file = folder / to_path(name);
    if (leaves_its_folder(resolved(file).lexically_relative(resolved(folder))))
        throw Error(fmt::format("{}: a picture must be a file inside the lesson's folder", to_text(file)));
    if (std::error_code ignored; !std::filesystem::is_regular_file(file, ignored))
        throw Error(fmt::format("{}: there is no such picture", to_text(file)));
    return read_bytes(file, picture_limit_mb);
}

void read_pictures(const LessonFiles& files, std::vector<LessonStep>& steps) {
    int count = 0;
    for (LessonStep& step : steps) {
        for (LessonPassage& passage : step.passages) {
            std::optional<PictureLink> link =
                passage.kind == LessonPassage::Kind::formula ? std::nullopt : first_picture_in(passage.text);
            if (!link)
                continue;
            link->alone = link->alone && passage.kind == LessonPassage::Kind::text;
            try {
                if (++count > most_pictures)
                    throw Error(fmt::format("more than the limit of {} pictures", most_pictures));
                passage.picture = picture_bytes(*link, files);
                passage.kind = LessonPassage::Kind::picture;
                passage.text = link->words;
            } catch (const Error& error) {
                passage.picture_problem = error.what();
            }
        }
    }
}

} // namespace feelbench
