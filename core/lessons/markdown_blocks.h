#pragma once

#include <string_view>
#include <vector>

namespace feelbench {

/// Some whole lines of a Markdown text, as they were written.
struct MarkdownBlock {
    enum class Kind {
        heading, ///< one that starts with #
        item,    ///< of a list at any depth, up to the next block within it
        code,    ///< between fences
        comment,
        formula, ///< from a line that starts with $$ to one that ends with it
        text,    ///< anything else
    };

    Kind kind = Kind::text;
    std::vector<std::string_view> lines;
    int first_line = 0; ///< counted from 1
    int level = 0;      ///< of a heading
    bool follows_blank_line = false;
    bool closed = true; ///< false for code, a comment or a formula whose end is missing
};

/// The blocks in the order of reading. They point into `markdown`.
std::vector<MarkdownBlock> markdown_blocks(std::string_view markdown);

} // namespace feelbench
