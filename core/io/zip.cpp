#include "core/io/zip.h"

#include "core/io/output_file.h"
#include "core/io/text.h"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <fstream>
#include <set>

namespace feelbench {
namespace {

using ZipSource = std::unique_ptr<zip_source_t, decltype(&zip_source_free)>;

ZipSource memory_source(std::string_view bytes) {
    ZipSource source(zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr), zip_source_free);
    if (!source)
        throw std::bad_alloc();
    return source;
}

/// The archive shares the source. Throws `complaint` and the library's cause.
zip_t* open_archive(const ZipSource& source, int flags, std::string_view complaint) {
    zip_error_t error;
    zip_error_init(&error);
    zip_t* archive = zip_open_from_source(source.get(), flags, &error);
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    if (!archive)
        throw Error(fmt::format("{} ({})", complaint, cause));
    zip_source_keep(source.get());
    return archive;
}

bool leads_out_of_zip(std::string_view name) {
    return name.empty() || name.starts_with('/') || name.find(':') != std::string_view::npos ||
           fmt::format("/{}/", name).find("/../") != std::string::npos;
}

} // namespace

ZipReader::ZipReader(std::string_view bytes, std::string source)
    : source_(std::move(source)), archive_(nullptr, zip_discard) {
    if (bytes.empty())
        throw Error(fmt::format("{}: the file is empty", source_));
    archive_.reset(
        open_archive(memory_source(bytes), ZIP_RDONLY, source_ + ": this is not a zip file, or not a whole one"));
    const auto count = static_cast<std::size_t>(zip_get_num_entries(archive_.get(), 0));
    if (count > zip_entry_limit)
        throw Error(fmt::format("{}: {} entries pass the limit of {} in a zip file", source_, count, zip_entry_limit));
    for (std::size_t index = 0; index < count; ++index) {
        zip_stat_t facts;
        if (zip_stat_index(archive_.get(), index, ZIP_FL_ENC_GUESS, &facts) != 0)
            throw Error(fmt::format("{}: entry {} is damaged ({})", source_, index + 1, zip_strerror(archive_.get())));
        std::string name = decode_text(facts.name);
        std::ranges::replace(name, '\\', '/'); // as some Windows programs write them
        entries_.push_back({std::move(name), facts.mtime});
    }
}

std::string ZipReader::unpack(std::size_t index, std::size_t limit_mb) const {
    const auto refusal = [&](std::string_view cause) {
        return Error(fmt::format("{}: {}: {}", source_, entries_.at(index).name, cause));
    };
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(archive_.get(), index, 0),
                                                                  zip_fclose);
    if (!file)
        throw refusal(zip_error_code_zip(zip_get_error(archive_.get())) == ZIP_ER_NOPASSWD
                          ? "it is locked with a password; make the zip file again without one"
                          : fmt::format("it cannot be unpacked ({})", zip_strerror(archive_.get())));
    // The size that the zip states may be false, so what comes out is counted.
    std::string bytes;
    std::array<char, 1U << 16U> block;
    for (zip_int64_t count = 0; (count = zip_fread(file.get(), block.data(), block.size())) != 0;) {
        if (count < 0)
            throw refusal(fmt::format("it is damaged ({})", zip_file_strerror(file.get())));
        if (bytes.size() + count > limit_mb << 20U)
            throw refusal(fmt::format("it unpacks to more than the limit of {} MB", limit_mb));
        bytes.append(block.data(), static_cast<std::size_t>(count));
    }
    return bytes;
}

std::vector<ZipFile> read_zip(std::string_view bytes, const std::string& source, std::size_t limit_mb) {
    const ZipReader reader(bytes, source);
    std::vector<ZipFile> files;
    std::set<std::string_view> names;
    std::size_t total = 0;
    for (std::size_t index = 0; index < reader.entries().size(); ++index) {
        const std::string& name = reader.entries()[index].name;
        if (name.ends_with('/'))
            continue;
        if (leads_out_of_zip(name))
            throw Error(fmt::format("{}: the name \"{}\" leads out of the zip file", source, excerpt(name)));
        if (!names.insert(name).second)
            throw Error(fmt::format("{}: it holds {} twice", source, name));
        total += files.emplace_back(ZipFile{name, reader.unpack(index, limit_mb)}).bytes.size();
        if (total > limit_mb << 20U)
            throw Error(fmt::format("{}: it unpacks to more than the limit of {} MB", source, limit_mb));
    }
    return files;
}

void write_under(const Path& folder, const ZipFile& file) {
    const Path path = folder / to_path(file.name);
    make_folder(path.parent_path());
    std::ofstream stream(path, std::ios::binary);
    stream.write(file.bytes.data(), std::ssize(file.bytes));
    stream.close();
    if (!stream)
        throw Error(fmt::format("{}: cannot be written: {}", to_text(path), std::generic_category().message(errno)));
}

std::string zip_bytes(std::span<const ZipFile> files) {
    if (files.size() > zip_entry_limit)
        throw Error(fmt::format("{} files pass the limit of {} in a zip file", files.size(), zip_entry_limit));
    if (files.empty()) // the library writes nothing at all for these
        return std::string("PK\5\6").append(18, '\0');
    constexpr std::string_view complaint = "the zip file cannot be made";
    const ZipSource output = memory_source({});
    std::unique_ptr<zip_t, decltype(&zip_discard)> archive(open_archive(output, ZIP_TRUNCATE, complaint), zip_discard);
    std::tm noon{.tm_hour = 12, .tm_mday = 1, .tm_year = 100, .tm_isdst = -1};
    const std::time_t fixed_time = std::mktime(&noon);
    for (const ZipFile& file : files) {
        ZipSource content = memory_source(file.bytes);
        const zip_int64_t index = zip_file_add(archive.get(), file.name.c_str(), content.get(), ZIP_FL_ENC_UTF_8);
        if (index < 0)
            throw Error(fmt::format("{}: {} ({})", file.name, complaint, zip_strerror(archive.get())));
        std::ignore = content.release(); // the archive has it now
        zip_file_set_mtime(archive.get(), index, fixed_time, 0);
        const zip_uint32_t mode = file.name.ends_with('/') ? 040755U : 0100644U;
        zip_file_set_external_attributes(archive.get(), index, 0, ZIP_OPSYS_UNIX, mode << 16U);
    }
    if (zip_close(archive.get()) != 0)
        throw Error(fmt::format("{} ({})", complaint, zip_strerror(archive.get())));
    std::ignore = archive.release(); // closing freed it

    zip_stat_t facts;
    if (zip_source_stat(output.get(), &facts) != 0 || zip_source_open(output.get()) != 0)
        throw Error(std::string(complaint));
    std::string bytes(facts.size, '\0');
    const zip_int64_t count = zip_source_read(output.get(), bytes.data(), bytes.size());
    zip_source_close(output.get());
    if (count != std::ssize(bytes))
        throw Error(std::string(complaint));
    return bytes;
}

} // namespace feelbench
