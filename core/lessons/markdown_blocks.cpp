#include "core/lessons/markdown_blocks.h"

#include "core/io/text.h"

#include <cmark-gfm.h>

#include <algorithm>
#include <map>
#include <memory>
#include <span>

namespace feelbench {
namespace {

using BlockKind = MarkdownBlock::Kind;
using Lines = std::span<const std::string_view>;

std::vector<std::string_view> split_lines(std::string_view text) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text.substr(0, text.find('\n')));
        text.remove_prefix(std::min(lines.back().size() + 1, text.size()));
    }
    return lines;
}

/// A lesson has no HTML but comments, so a line that starts with a tag must not take in the heading under it.
std::string without_tags(std::string_view markdown) {
    std::string text(markdown);
    for (std::size_t at = 0; at < text.size(); ++at)
        if (text[at] == '<' && !markdown.substr(at).starts_with("<!--"))
            text[at] = 'x';
    return text;
}

/// A block as the parser found it. Its lines are left empty if it runs until a blank line or the next block.
MarkdownBlock block_of(cmark_node* node, Lines from_here) {
    const auto spanning = [&](BlockKind kind, std::size_t count, bool closed) {
        const Lines lines = from_here.first(std::min(count, from_here.size()));
        return MarkdownBlock{.kind = kind, .lines = {lines.begin(), lines.end()}, .closed = closed};
    };
    const cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_ITEM)
        return {.kind = BlockKind::item};
    if (type == CMARK_NODE_HEADING && trimmed(from_here[0]).starts_with('#'))
        return {.kind = BlockKind::heading, .lines = {from_here[0]}, .level = cmark_node_get_heading_level(node)};
    if (type != CMARK_NODE_HTML_BLOCK && type != CMARK_NODE_CODE_BLOCK)
        return {};

    const std::string_view content = cmark_node_get_literal(node);
    const auto count = static_cast<std::size_t>(std::ranges::count(content, '\n'));
    if (type == CMARK_NODE_HTML_BLOCK)
        return spanning(BlockKind::comment, std::max<std::size_t>(count, 1), content.find("-->") != std::string::npos);
    int length = 0;
    int indent = 0;
    char fence = 0;
    if (cmark_node_get_fenced(node, &length, &indent, &fence) == 0)
        return {};
    const bool has_last_fence = count + 1 < from_here.size() && trimmed(from_here[count + 1]).starts_with(fence);
    return spanning(BlockKind::code, count + (has_last_fence ? 2 : 1), count + 1 < from_here.size());
}

/// By the index of their first line. Of those that start on one line, the outermost counts.
std::map<std::size_t, MarkdownBlock> parsed_blocks(std::string_view markdown, Lines lines) {
    const std::string text = without_tags(markdown);
    const std::unique_ptr<cmark_node, decltype(&cmark_node_free)> document(
        cmark_parse_document(text.data(), text.size(), CMARK_OPT_DEFAULT), cmark_node_free);
    const std::unique_ptr<cmark_iter, decltype(&cmark_iter_free)> walk(cmark_iter_new(document.get()), cmark_iter_free);
    std::map<std::size_t, MarkdownBlock> blocks;
    while (cmark_iter_next(walk.get()) != CMARK_EVENT_DONE) {
        cmark_node* node = cmark_iter_get_node(walk.get());
        const cmark_node_type type = cmark_node_get_type(node);
        const auto line = static_cast<std::size_t>(cmark_node_get_start_line(node) - 1);
        const bool is_block = (type & CMARK_NODE_TYPE_MASK) == CMARK_NODE_TYPE_BLOCK;
        if (is_block && type != CMARK_NODE_DOCUMENT && type != CMARK_NODE_LIST && line < lines.size() &&
            !blocks.contains(line))
            blocks[line] = block_of(node, lines.subspan(line));
    }
    return blocks;
}

bool opens_formula(std::string_view line) {
    return trimmed(line).starts_with("$$");
}

/// Formulas are no part of Markdown. A line of one may look like a list's item, and is not one.
MarkdownBlock formula_block(Lines from_here) {
    MarkdownBlock block{.kind = BlockKind::formula, .closed = false};
    for (const std::string_view line : from_here) {
        if (block.closed || trimmed(line).empty())
            break;
        block.closed = trimmed(line).substr(block.lines.empty() ? 2 : 0).ends_with("$$");
        block.lines.push_back(line);
    }
    return block;
}

} // namespace

std::vector<MarkdownBlock> markdown_blocks(std::string_view markdown) {
    const std::vector<std::string_view> lines = split_lines(markdown);
    std::map<std::size_t, MarkdownBlock> parsed = parsed_blocks(markdown, lines);
    const auto continues = [&](std::size_t line) {
        return line < lines.size() && !trimmed(lines[line]).empty() && !parsed.contains(line) &&
               !opens_formula(lines[line]);
    };
    std::vector<MarkdownBlock> blocks;
    for (std::size_t line = 0; line < lines.size();) {
        if (trimmed(lines[line]).empty()) {
            ++line;
            continue;
        }
        MarkdownBlock& block = blocks.emplace_back(
            opens_formula(lines[line]) ? formula_block(Lines(lines).subspan(line)) : std::move(parsed[line]));
        if (block.lines.empty())
            do
                block.lines.push_back(lines[line + block.lines.size()]);
            while (continues(line + block.lines.size()));
        block.first_line = static_cast<int>(line) + 1;
        block.follows_blank_line = line > 0 && trimmed(lines[line - 1]).empty();
        line += block.lines.size();
    }
    return blocks;
}

} // namespace feelbench
