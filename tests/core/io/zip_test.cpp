#include "core/io/zip.h"
#include "tests/support/files.h"

#include <gmock/gmock.h>

namespace feelbench::testing {
namespace {

auto zip_refusal(const std::string& words) {
    return ::testing::ThrowsMessage<Error>(::testing::HasSubstr(words));
}

std::string zip_of(const std::vector<ZipFile>& files) {
    return zip_bytes(files);
}

/// Respells both copies of a name, as a writer other than ours might have spelt it.
std::string zip_respelt(std::string bytes, std::string_view from, std::string_view to) {
    for (std::size_t at = 0; (at = bytes.find(from, at)) != std::string::npos; at += to.size())
        bytes.replace(at, from.size(), to);
    return bytes;
}

TEST(Zip, ReadsBackWhatItWrote) {
    const std::vector<ZipFile> files{
        {"Zoë/李.json", "{}"}, {"empty", ""}, {"big.bin", std::string(200'000, '\0') + "\xFF"}};
    EXPECT_LT(zip_bytes(files).size(), 2000U);
    EXPECT_EQ(read_zip(zip_bytes(files), "a.zip", 1), files);
    EXPECT_TRUE(read_zip(zip_of({}), "a.zip", 1).empty());
}

TEST(Zip, FoldersAreEntriesAndNotFiles) {
    const std::string bytes = zip_of({{"nobody/", ""}});
    EXPECT_EQ(ZipReader(bytes, "a.zip").entries().at(0).name, "nobody/");
    EXPECT_TRUE(read_zip(bytes, "a.zip", 1).empty());
}

TEST(Zip, NamesAreReadInEitherEncodingAndWithEitherSlash) {
    std::string bytes = zip_of({{"Zo##/a", "1"}});
    // Clears the flag that promises UTF-8, in both headers.
    bytes[7] = bytes[bytes.find("PK\1\2") + 9] = 0;
    EXPECT_EQ(read_zip(zip_respelt(bytes, "Zo##/", "Zo\x89y\\"), "a.zip", 1).at(0).name, "Zoëy/a");
    EXPECT_EQ(read_zip(zip_respelt(bytes, "Zo##", "Zoë"), "a.zip", 1).at(0).name, "Zoë/a");
}

TEST(Zip, RefusesWhatIsCutOffDamagedOrTooLarge) {
    const std::string bytes = zip_of({{"a", "qwerty"}, {"b", "fine"}});
    EXPECT_THAT([&] { read_zip(bytes.substr(0, 60), "a.zip", 1); }, zip_refusal("a.zip: this is not a zip file"));
    EXPECT_THAT([&] { read_zip("", "a.zip", 1); }, zip_refusal("a.zip: the file is empty"));

    std::string damaged = bytes;
    damaged[33] ^= 1; // after a header of 30 bytes and the name
    EXPECT_THAT([&] { read_zip(damaged, "a.zip", 1); }, zip_refusal("a.zip: a: it is damaged"));
    EXPECT_EQ(ZipReader(damaged, "a.zip").unpack(1, 1), "fine");

    const std::string most(600'000, 'x');
    EXPECT_THAT([&] { read_zip(zip_of({{"a", most + most}}), "a.zip", 1); }, zip_refusal("limit of 1 MB"));
    EXPECT_THAT([&] { read_zip(zip_of({{"a", most}, {"b", most}}), "a.zip", 1); }, zip_refusal("limit of 1 MB"));
    EXPECT_THAT([&] { zip_of(std::vector<ZipFile>(zip_entry_limit + 1)); }, zip_refusal("limit"));
}

TEST(Zip, RefusesNamesThatCannotBeWrittenUnderAFolder) {
    for (const char* name : {"../a", "a/../../b", "/a", "C:/a", "..\\a"})
        EXPECT_THAT([&] { read_zip(zip_of({{name, "1"}}), "a.zip", 1); }, zip_refusal("leads out")) << name;
    EXPECT_THAT([&] { read_zip(zip_of({{"a/b", "1"}, {"a\\b", "2"}}), "a.zip", 1); }, zip_refusal("twice"));
}

} // namespace
} // namespace feelbench::testing
