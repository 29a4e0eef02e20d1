#pragma once

#include "core/playtest/playtest.h"

namespace feelbench {

inline constexpr std::size_t playtest_page_limit_mb = 200;

struct PlaytestPage {
    std::string html;
    std::vector<std::string> left_out; ///< a sentence each
};

/// One file that plays from a disk with no network. Its source is in resources/runtimes/page.
PlaytestPage make_playtest_page(const Playtest& playtest);

} // namespace feelbench
