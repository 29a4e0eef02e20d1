#include "core/lessons/site_names.h"

#include "core/io/text.h"

#include <regex>

namespace feelbench {
namespace {

/// The standard's matcher recurses on each letter, and no site's own part of a name is longer than this.
constexpr std::size_t longest_site_name = 400;

/// "Ann Lee_101_assignsubmission_file", as a folder or before a file's name.
std::optional<SiteName> moodle_name(const std::string& name) {
    static const std::regex form(R"((?:^|/)([^/]+)_(\d+)_assignsubmission_)");
    std::smatch found;
    if (name.find("_assignsubmission_") == std::string::npos || !std::regex_search(name, found, form))
        return std::nullopt;
    return SiteName{.student = found[1], .id = found[2]};
}

/// "Week 3_alee_attempt_2026-03-01-16-59-00_answer.json". Its ID still has the assignment's title in front.
std::optional<SiteName> blackboard_name(const std::string& name) {
    static const std::regex form(R"(^(.+)_attempt_(\d{4}(?:-\d\d){5})(\.txt$)?)");
    std::smatch found;
    if (!std::regex_search(name, found, form))
        return std::nullopt;
    return SiteName{.id = found[1], .received = parse_timestamp(found.str(2)), .is_receipt = found[3].matched};
}

/// "leeann_LATE_101_5001_answer.json".
std::optional<SiteName> canvas_name(const std::string& name) {
    static const std::regex form(R"(^([^ ]+?)_(LATE_|late_)?(\d{3,})_(\d{3,}_|text\.|link\.))");
    std::smatch found;
    if (!std::regex_search(name, found, form))
        return std::nullopt;
    return SiteName{.student = found[1], .id = found[3], .late = found[2].matched};
}

/// `skip_top` is for a zip file that is all there is to mark: its name is the teacher's.
std::optional<SiteName> site_name_of(const HandedFile& file, bool skip_top) {
    for (const auto read : {moodle_name, blackboard_name, canvas_name}) {
        for (std::size_t part = 0; part < file.parts.size(); ++part) {
            std::string name = file.parts[part];
            const bool is_zip_file = lowered(name).ends_with(".zip") && (part > 0 || !skip_top);
            const bool is_file = part + 1 == file.parts.size() && file.kind != HandedFile::Kind::folder;
            if (read != moodle_name && !is_file && !is_zip_file)
                continue;
            if (read != moodle_name)
                name.erase(0, name.rfind('/') + 1);
            if (std::optional<SiteName> site = read(name.substr(0, longest_site_name))) {
                site->part = part;
                return site;
            }
        }
    }
    return std::nullopt;
}

/// A title and a user name may both have underscores, so the title is what all of the IDs start with.
void drop_blackboard_title(std::vector<std::optional<SiteName>>& sites) {
    std::vector<SiteName*> titled;
    for (std::optional<SiteName>& site : sites)
        if (site && site->student.empty())
            titled.push_back(&*site);
    if (titled.empty())
        return;
    std::string title = titled[0]->id;
    for (const SiteName* site : titled)
        title.erase(std::ranges::mismatch(title, site->id).in1, title.end());
    for (SiteName* site : titled)
        site->student = site->id.erase(0, title.rfind('_') + 1);
}

} // namespace

std::vector<std::optional<SiteName>> site_names(std::span<const HandedFile> files) {
    std::vector<std::optional<SiteName>> sites;
    for (const HandedFile& file : files)
        sites.push_back(site_name_of(file, files.front().parts[0] == files.back().parts[0]));
    drop_blackboard_title(sites);
    // A receipt starts "Name: Ann Lee (alee)".
    constexpr std::string_view label = "Name: ";
    for (std::size_t index = 0; index < files.size(); ++index)
        if (const std::string& line = files[index].first_line;
            sites[index] && sites[index]->is_receipt && line.starts_with(label))
            sites[index]->student = line.substr(label.size(), line.rfind(" (") - label.size());
    return sites;
}

} // namespace feelbench
