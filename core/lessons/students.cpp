#include "core/lessons/students.h"

#include "core/io/names.h"
#include "core/io/text.h"

namespace feelbench {
namespace {

using HandedFiles = std::vector<const HandedFile*>;
using NameParts = std::vector<std::string>;

std::string recorded_student(const HandedFile& file) {
    return file.hand_in.record ? file.hand_in.record->student : "";
}

std::string last_name_in(const std::string& path) {
    return path.substr(path.rfind('/') + 1);
}

std::string stem_of(const HandedFile& file) {
    const std::string name = last_name_in(file.parts.back());
    return name.substr(0, name.rfind('.'));
}

/// Whether it could be somebody's answer. A student may well send the assignment's own files back with theirs.
bool looks_like_answer(const HandedFile* file) {
    const std::string name = lowered(last_name_in(file->parts.back()));
    return file->kind == HandedFile::Kind::file && (file->hand_in.preset || name.ends_with(".json")) &&
           (file->hand_in.record || (name != "lesson.json" && name != "start.json"));
}

/// How many people the answers may be from: one for each name in them, and one for each that has no name.
std::size_t authors_of(const HandedFiles& files) {
    std::set<NameKeys> names;
    std::size_t unnamed = 0;
    for (const HandedFile* file : files) {
        if (const NameKeys keys = name_keys(recorded_student(*file)); !keys.empty())
            names.insert(keys);
        else if (looks_like_answer(file))
            ++unnamed;
    }
    return names.size() + unnamed;
}

bool is_named_after(const HandedFile& file, const std::string& student) {
    const std::vector<std::string> words = name_words(stem_of(file));
    return !student.empty() && std::ranges::all_of(name_words(student), [&](const std::string& word) {
        return std::ranges::count(words, word) > 0;
    });
}

/// "ann.json" goes with "ann.pdf". It goes with "ann (1).json" or "Ann Lee v2.json" if both were saved as Ann Lee.
bool belong_together(const HandedFile& a, const HandedFile& b) {
    const std::string student = recorded_student(a);
    if (student.empty() || recorded_student(b).empty())
        return (!looks_like_answer(&a) || !looks_like_answer(&b)) &&
               a.name.substr(0, a.name.rfind('.')) == b.name.substr(0, b.name.rfind('.'));
    return share_a_key(name_keys(student), name_keys(recorded_student(b))) &&
           ((is_named_after(a, student) && is_named_after(b, student)) || is_named_after(a, stem_of(b)) ||
            is_named_after(b, stem_of(a)));
}

class StudentFinder {
public:
    explicit StudentFinder(std::span<const HandedFile> files) {
        const std::vector<std::optional<SiteName>> sites = site_names(files);
        HandedFiles others;
        for (std::size_t index = 0; index < files.size(); ++index)
            sites[index] ? add_from_site(files[index], *sites[index]) : others.push_back(&files[index]);
        add_within(others, 0);
    }

    std::vector<StudentWork> students;

private:
    static std::string place_of(const HandedFile& file, std::size_t part) {
        std::string place = file.name;
        for (std::size_t below = file.parts.size() - 1; below > part; --below)
            place.resize(place.size() - std::min(place.size(), file.parts[below].size() + 1));
        return place;
    }

    void add_from_site(const HandedFile& file, const SiteName& site) {
        for (std::size_t depth = 1; depth <= site.part; ++depth)
            site_folders_.emplace(file.parts.begin(), file.parts.begin() + static_cast<std::ptrdiff_t>(depth));
        // Blackboard's IDs are user names; the others' are numbers, which two sites or courses could share.
        const auto [known, is_new] =
            by_site_.try_emplace({site.received ? "" : site.student, site.id}, students.size());
        if (is_new)
            students.push_back({.name = site.student, .id = site.id, .place = place_of(file, site.part)});
        StudentWork& student = students[known->second];
        if (site.is_receipt && site.student != site.id)
            student.name = site.student;
        student.known_as.merge(name_keys(site.student));
        student.known_as.merge(name_keys(site.id));
        if (file.kind != HandedFile::Kind::folder && !site.is_receipt)
            student.files.push_back({&file, site});
    }

    void add_loose(const HandedFiles& files) {
        const auto first = std::ssize(students);
        for (const HandedFile* file : files) {
            auto owner = std::find_if(students.begin() + first, students.end(), [&](const StudentWork& student) {
                return belong_together(*student.files[0].file, *file);
            });
            if (owner == students.end())
                owner = students.insert(owner, {.name = stem_of(*file), .place = file->name});
            owner->files.push_back({file});
            owner->known_as.merge(name_keys(stem_of(*file)));
            if (const std::string student = recorded_student(*file); is_named_after(*file, student)) {
                owner->name = student;
                owner->known_as.merge(name_keys(student));
            }
        }
    }

    void add_folder(const HandedFiles& files, std::size_t depth) {
        std::string name = last_name_in(files[0]->parts[depth]);
        name.resize(name.size() - (lowered(name).ends_with(".zip") ? 4 : 0));
        StudentWork student{.name = name, .place = place_of(*files[0], depth), .known_as = name_keys(name)};
        for (const HandedFile* file : files)
            if (file->kind != HandedFile::Kind::folder)
                student.files.push_back({file});
        students.push_back(std::move(student));
    }

    /// `files` are all in one folder, which is not a student's. Each folder in it is a student's, or holds several.
    void add_within(const HandedFiles& files, std::size_t depth) {
        constexpr std::size_t most_drafts = 5;
        HandedFiles loose;
        std::map<std::string, HandedFiles> folders;
        for (const HandedFile* file : files) {
            if (file->parts.size() > depth + (file->kind == HandedFile::Kind::folder ? 0 : 1))
                folders[file->parts[depth]].push_back(file);
            else if (file->kind == HandedFile::Kind::file)
                loose.push_back(file);
        }
        add_loose(loose);
        const bool only_folders = std::ranges::none_of(loose, looks_like_answer);
        const auto personal = std::ranges::count_if(folders, [](const auto& f) { return authors_of(f.second) <= 1; });
        const bool a_folder_each = only_folders && folders.size() > 1 && 2 * personal > std::ssize(folders);
        for (const auto& [name, inside] : folders) {
            const NameParts path(inside[0]->parts.begin(),
                                 inside[0]->parts.begin() + static_cast<std::ptrdiff_t>(depth) + 1);
            const bool has_folders = std::ranges::any_of(inside, [&](const HandedFile* file) {
                return file->parts.size() > depth + (file->kind == HandedFile::Kind::folder ? 1 : 2);
            });
            const bool wraps_all = folders.size() == 1 && (depth == 0 ? loose.empty() : only_folders && has_folders);
            if (wraps_all || site_folders_.contains(path) || authors_of(inside) > (a_folder_each ? most_drafts : 1))
                add_within(inside, depth + 1);
            else
                add_folder(inside, depth);
        }
    }

    std::set<NameParts> site_folders_; ///< those that hold what a site has named
    std::map<std::pair<std::string, std::string>, std::size_t> by_site_;
};

/// A site's two IDs are two people. So, for all we know, are two who hand in the same saved file.
bool may_be_one(const StudentWork& student, const StudentWork& other) {
    return student.id.empty() && !share_a_key(student.stamps(), other.stamps());
}

/// Finds each student's line in the class list, and joins those that have the same one.
class ListMatcher {
public:
    ListMatcher(std::vector<StudentWork>& students, std::span<const ListedStudent> list)
        : students_(students), list_(list), owners_(list.size()) {
        for (std::size_t line = 0; line < list.size(); ++line) {
            NameKeys keys = name_keys(list[line].name);
            for (const std::string& id : list[line].ids) {
                keys.merge(name_keys(id));
                keys.merge(name_keys(id.substr(0, id.find('@'))));
            }
            for (const std::string& key : keys)
                lines_[key].push_back(line);
            keys_.push_back(std::move(keys));
        }
    }

    void match() {
        for (StudentWork& student : students_)
            student.unlisted = true;
        // An ID is surer than a name, and a name on the outside than one that a copied file would also hold.
        for (StudentWork& student : students_)
            claim(student, name_keys(student.id), false);
        for (StudentWork& student : students_)
            claim(student, NameKeys(student.known_as), true);
        for (StudentWork& student : students_)
            for (const StudentWork::File& file : std::vector(student.files))
                claim(student, name_keys(recorded_student(*file.file)),
                      is_named_after(*file.file, recorded_student(*file.file)));
        std::erase_if(students_, [](const StudentWork& student) { return student.place.empty(); });
        for (std::size_t line = 0; line < list_.size(); ++line)
            if (!owners_[line])
                take_line(students_.emplace_back(), line);
    }

private:
    void take_line(StudentWork& student, std::size_t line) const {
        student.name = list_[line].name;
        student.id = list_[line].ids.empty() ? student.id : list_[line].ids[0];
        student.known_as.insert(keys_[line].begin(), keys_[line].end());
        student.unlisted = false;
    }

    void claim(StudentWork& student, const NameKeys& keys, bool may_join) {
        if (!student.unlisted)
            return;
        std::set<std::size_t> lines;
        for (const std::string& key : keys)
            if (const auto found = lines_.find(key); found != lines_.end())
                lines.insert(found->second.begin(), found->second.end());
        const auto free = std::ranges::find_if(lines, [&](std::size_t line) { return !owners_[line]; });
        if (free != lines.end()) {
            owners_[*free] = &student;
            take_line(student, *free);
        } else if (may_join && lines.size() == 1 && may_be_one(student, *owners_[*lines.begin()])) {
            std::vector<StudentWork::File>& files = owners_[*lines.begin()]->files;
            files.insert(files.end(), student.files.begin(), student.files.end());
            student = {};
        }
    }

    std::vector<StudentWork>& students_;
    std::span<const ListedStudent> list_;
    std::vector<StudentWork*> owners_;
    std::vector<NameKeys> keys_;
    std::map<std::string, std::vector<std::size_t>> lines_;
};

} // namespace

std::set<std::string> StudentWork::stamps() const {
    std::set<std::string> found;
    for (const File& each : files)
        if (each.file->hand_in.record)
            found.insert(each.file->hand_in.record->stamp);
    return found;
}

std::vector<StudentWork> find_students(std::span<const HandedFile> files, std::span<const ListedStudent> class_list) {
    std::vector<StudentWork> students = StudentFinder(files).students;
    if (!class_list.empty())
        ListMatcher(students, class_list).match();
    std::ranges::stable_sort(students, {}, [&](const StudentWork& student) {
        return student.files.empty() ? files.data() + files.size() : student.files[0].file;
    });
    return students;
}

} // namespace feelbench
