// A quick, seeded pass over the fuzz targets. `./dev fuzz` gives them to libFuzzer for as long as one likes.
#include "tests/fuzz/targets.h"

#include <gtest/gtest.h>

#include <array>
#include <random>

namespace feelbench::fuzz {
namespace {

std::string mutated(std::string text, std::mt19937& random) {
    constexpr std::array insertions{"0", "-",  "999999", "e308", "e-320", "null", "[",
                                    "{", "\"", ",",      "\n",   "\xFF",  "$",    "("};
    const std::size_t place = random() % text.size();
    switch (random() % 4) {
    case 0:
        return text.erase(place, 1 + random() % 8);
    case 1:
        return text.insert(place, text.substr(random() % text.size(), random() % 40));
    case 2:
        return text.insert(place, insertions[random() % insertions.size()]);
    default:
        // Changing a number is the likeliest way to get past the syntax.
        const std::size_t digit = std::min(text.find_first_of("0123456789", place), text.size() - 1);
        return text.replace(digit, 1, insertions[random() % 5]);
    }
}

TEST(Readers, AcceptOrRefuseWhateverTheyAreGiven) {
    for (const Target& target : targets()) {
        const std::vector<std::string> seeds = target.seeds();
        for (const std::string& seed : seeds)
            EXPECT_TRUE(target.feed(seed)) << target.name << ":\n" << seed;
        std::mt19937 random(1);
        int accepted = 0;
        for (std::size_t trial = 0; trial < 150; ++trial) {
            const std::string bytes = mutated(seeds[trial % seeds.size()], random);
            ASSERT_NO_THROW(accepted += target.feed(bytes) ? 1 : 0) << target.name << ":\n" << bytes;
        }
        EXPECT_GT(accepted, 10) << target.name;
    }
}

} // namespace
} // namespace feelbench::fuzz
