#include "core/lessons/lesson_text.h"

#include "core/io/text.h"
#include "core/lessons/evaluate.h"
#include "core/lessons/markdown_blocks.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::size_t most_passages = 100;
constexpr std::size_t most_steps = 50;
/// So that the parser's tree stays small, however deeply a file nests its lists.
constexpr std::size_t text_limit_mb = 1;

/// What follows a heading's signs, or an item's bullet or number.
std::string_view after_marker(std::string_view line) {
    line = trimmed(line);
    return trimmed(line.substr(std::min(line.find_first_of(" \t"), line.size())));
}

std::optional<Choice> choice_in(std::string_view item) {
    const std::string box = lowered(item.substr(0, 3));
    if (box != "[ ]" && box != "[x]")
        return std::nullopt;
    return Choice{.text = std::string(trimmed(item.substr(3))), .correct = box == "[x]"};
}

void append_words(std::string& text, std::string_view more) {
    text += fmt::format("{}{}", text.empty() ? "" : " ", more);
}

/// Makes steps of headings, and predictions and hints of lists. The rest is left as Markdown for the display.
class LessonTextReader {
public:
    LessonTextReader(const std::string& source, const Symbols& symbols) : source_(source), symbols_(symbols) {}

    LessonText read(std::string_view markdown) {
        if (markdown.size() > text_limit_mb << 20U)
            throw Error(fmt::format("{}: larger than the limit of {} MB", source_, text_limit_mb));
        for (const MarkdownBlock& block : markdown_blocks(markdown))
            read_block(block);
        end_step();
        if (text_.title.empty())
            fail("a lesson starts with its title, such as \"# Vectors\"", 1);
        if (text_.steps.empty())
            fail("there are no steps; each starts with a heading such as \"## Two keys at once\"", line_number_);
        text_.summary = trimmed(text_.summary);
        return std::move(text_);
    }

private:
    enum class Within { prose, choices, hints };

    std::string place(int line) const { return fmt::format("{}, line {}", source_, line); }

    [[noreturn]] void fail(std::string_view cause, int line) const {
        throw Error(fmt::format("{}: {}", place(line), cause));
    }

    void read_block(const MarkdownBlock& block) {
        using enum MarkdownBlock::Kind;
        line_number_ = block.first_line;
        const std::string_view first = trimmed(block.lines[0]);
        if (!block.closed)
            fail(block.kind == code      ? "the block of code is never closed with ```"
                 : block.kind == comment ? "the comment is never closed with -->"
                                         : "the formula is never closed with $$",
                 line_number_);
        if (block.follows_blank_line)
            end_paragraph();
        if (block.kind == comment)
            return;
        if (text_.title.empty()) {
            if (block.level != 1)
                fail("a lesson starts with its title, such as \"# Vectors\"", line_number_);
            text_.title = after_marker(first);
        } else if (block.level == 2 && !after_marker(first).empty()) {
            begin_step(after_marker(first));
        } else if (block.kind == formula) {
            read_formula(block);
        } else if (block.kind == code) {
            for (const std::string_view line : block.lines)
                add_to_paragraph(line);
        } else {
            for (const std::string_view line : block.lines) {
                read_words(line, block.kind == item && line_number_ == block.first_line);
                ++line_number_;
            }
        }
    }

    void read_words(std::string_view line, bool starts_item) {
        const std::string_view words = starts_item ? after_marker(line) : trimmed(line);
        if (!starts_item && words.starts_with("###") && lowered(trimmed(words.substr(3))) == "hints") {
            end_paragraph();
            within_ = Within::hints;
        } else if (within_ == Within::hints) {
            check_maths(words, line_number_);
            if (starts_item || step().hints.empty())
                step().hints.emplace_back();
            append_words(step().hints.back(), words);
        } else if (auto choice = starts_item ? choice_in(words) : std::nullopt) {
            check_maths(words, line_number_);
            if (within_ != Within::choices)
                begin_prediction();
            step().passages.back().choices.push_back(*std::move(choice));
        } else if (within_ == Within::choices && (line[0] == ' ' || line[0] == '\t')) {
            check_maths(words, line_number_);
            append_words(step().passages.back().choices.back().reply, trimmed(line));
        } else {
            within_ = Within::prose;
            add_to_paragraph(line);
        }
    }

    LessonStep& step() {
        if (text_.steps.empty())
            fail("this belongs in a step, under a heading such as \"## Two keys at once\"", line_number_);
        return text_.steps.back();
    }

    void add_passage(LessonPassage passage, int line) {
        if (step().passages.size() >= most_passages)
            fail(fmt::format("the step has more than the limit of {} paragraphs and formulas", most_passages), line);
        passage.place = place(line);
        step().passages.push_back(std::move(passage));
    }

    void add_to_paragraph(std::string_view line) {
        if (paragraph_.empty())
            paragraph_line_ = line_number_;
        paragraph_.append(line).append("\n");
    }

    void end_paragraph() {
        if (paragraph_.empty())
            return;
        check_maths(paragraph_, paragraph_line_);
        if (text_.steps.empty())
            text_.summary += paragraph_ + "\n";
        else
            add_passage({.text = std::string(trimmed(paragraph_))}, paragraph_line_);
        paragraph_.clear();
    }

    void check_maths(std::string_view markdown, int line) const {
        try {
            const std::vector<std::string> pieces = split_at_maths(markdown);
            for (std::size_t index = 0; index < pieces.size(); ++index) {
                if (index % 2 == 1)
                    parse_equalities(pieces[index]);
                line += static_cast<int>(std::ranges::count(pieces[index], '\n'));
            }
        } catch (const Error& error) {
            fail(error.what(), line);
        }
    }

    void read_formula(const MarkdownBlock& block) {
        end_paragraph();
        within_ = Within::prose;
        std::string source;
        for (const std::string_view line : block.lines)
            append_words(source, trimmed(line));
        LessonPassage passage{.kind = LessonPassage::Kind::formula, .text = source.substr(2, source.size() - 4)};
        try {
            passage.formula = parse_formula(passage.text);
            bind_symbols(passage.formula, symbols_);
        } catch (const Error& error) {
            fail(error.what(), line_number_);
        }
        add_passage(std::move(passage), line_number_);
    }

    /// The paragraph above the first choice is the question.
    void begin_prediction() {
        end_paragraph();
        if (step().prediction())
            fail("a step has one prediction at most; start another step for this one", line_number_);
        if (step().passages.empty() || step().passages.back().kind != LessonPassage::Kind::text)
            fail("choices come after a paragraph that asks the question", line_number_);
        step().passages.back().kind = LessonPassage::Kind::prediction;
        within_ = Within::choices;
        choices_line_ = line_number_;
    }

    void begin_step(std::string_view title) {
        end_step();
        if (std::ranges::count(text_.steps, title, &LessonStep::title) > 0)
            fail(fmt::format("two steps are titled \"{}\"", excerpt(title)), line_number_);
        if (text_.steps.size() >= most_steps)
            fail(fmt::format("more than the limit of {} steps", most_steps), line_number_);
        text_.steps.push_back({.title = std::string(title)});
        text_.places.push_back(place(line_number_));
    }

    void end_step() {
        end_paragraph();
        within_ = Within::prose;
        const LessonPassage* prediction = text_.steps.empty() ? nullptr : step().prediction();
        if (prediction && (prediction->choices.size() < 2 || prediction->choices.size() > 9 ||
                           std::ranges::count(prediction->choices, true, &Choice::correct) != 1))
            fail("a prediction has from 2 to 9 choices, and exactly one of them is marked [x]", choices_line_);
    }

    const std::string& source_;
    const Symbols& symbols_;
    int line_number_ = 1;
    Within within_ = Within::prose;
    std::string paragraph_;
    int paragraph_line_ = 0;
    int choices_line_ = 0;
    LessonText text_;
};

} // namespace

LessonText parse_lesson_text(std::string_view markdown, const std::string& source, const Symbols& symbols) {
    return LessonTextReader(source, symbols).read(with_plain_spaces(markdown));
}

std::string with_plain_spaces(std::string_view text) {
    constexpr std::string_view no_break_space = "\u00a0";
    std::string plain;
    for (std::size_t at = 0; (at = text.find(no_break_space)) != std::string_view::npos;) {
        plain.append(text.substr(0, at)).append(" ");
        text.remove_prefix(at + no_break_space.size());
    }
    return plain.append(text);
}

std::vector<std::string> split_at_maths(std::string_view markdown) {
    std::vector<std::string> pieces(1);
    bool in_code = false;
    char last = 0;
    for (const char c : markdown) {
        if (c == '`' && last != '`')
            in_code = !in_code;
        if (c == '$' && last != '\\' && !in_code)
            pieces.emplace_back();
        else
            pieces.back() += c;
        last = c;
    }
    if (pieces.size() % 2 == 0)
        throw Error("maths opened with $ is never closed; a plain dollar sign is written \\$");
    return pieces;
}

} // namespace feelbench
