#include "core/lessons/lesson_text.h"

#include "core/io/text.h"
#include "core/lessons/evaluate.h"

#include <fmt/format.h>

namespace feelbench {
namespace {

constexpr std::size_t most_passages = 100;
constexpr std::size_t most_steps = 50;

/// What follows the bullet or the number, if the line is an item of a list.
std::optional<std::string_view> list_item(std::string_view line) {
    const auto digits = std::min(line.find_first_not_of("0123456789"), line.size());
    const std::string_view markers = digits > 0 ? ".)" : "-*+";
    if (line.size() < digits + 2 || markers.find(line[digits]) == std::string_view::npos ||
        (line[digits + 1] != ' ' && line[digits + 1] != '\t'))
        return std::nullopt;
    return trimmed(line.substr(digits + 2));
}

std::optional<Choice> choice_in(std::string_view line) {
    const std::string_view item = list_item(line).value_or("");
    const std::string box = lowered(item.substr(0, 3));
    if (box != "[ ]" && box != "[x]")
        return std::nullopt;
    return Choice{.text = std::string(trimmed(item.substr(3))), .correct = box == "[x]"};
}

void append_words(std::string& text, std::string_view more) {
    text += fmt::format("{}{}", text.empty() ? "" : " ", more);
}

/// Reads line by line, and knows only of headings, formulas, choices and hints. The rest is left for the display.
class MarkdownReader {
public:
    MarkdownReader(std::string_view text, const std::string& source, const Symbols& symbols)
        : rest_(text), source_(source), symbols_(symbols) {}

    LessonText read() {
        while (next_line())
            read_line(trimmed(line_));
        if (in_code_)
            fail("the block of code is never closed with ```", paragraph_line_);
        end_step();
        if (text_.title.empty())
            fail("a lesson starts with its title, such as \"# Vectors\"", 1);
        if (text_.steps.empty())
            fail("there are no steps; each starts with a heading such as \"## Two keys at once\"", number_);
        text_.summary = trimmed(text_.summary);
        return std::move(text_);
    }

private:
    enum class Within { prose, choices, hints };

    std::string place(int line) const { return fmt::format("{}, line {}", source_, line); }

    [[noreturn]] void fail(std::string_view cause, int line) const {
        throw Error(fmt::format("{}: {}", place(line), cause));
    }

    bool next_line() {
        if (rest_.empty())
            return false;
        line_ = rest_.substr(0, rest_.find('\n'));
        rest_.remove_prefix(std::min(line_.size() + 1, rest_.size()));
        ++number_;
        return true;
    }

    void read_line(std::string_view line) {
        if (line.starts_with("```") || in_code_) {
            in_code_ = in_code_ != line.starts_with("```");
            add_to_paragraph();
        } else if (line.starts_with("<!--")) {
            skip_comment();
        } else if (line.empty()) {
            end_paragraph();
        } else if (text_.title.empty()) {
            if (!line.starts_with("# "))
                fail("a lesson starts with its title, such as \"# Vectors\"", number_);
            text_.title = trimmed(line.substr(2));
        } else if (line.starts_with("## ")) {
            begin_step(trimmed(line.substr(3)));
        } else if (line.starts_with("$$")) {
            read_formula(line.substr(2));
        } else if (line.starts_with("###") && lowered(trimmed(line.substr(3))) == "hints") {
            end_paragraph();
            within_ = Within::hints;
        } else {
            read_words(line);
        }
    }

    void read_words(std::string_view line) {
        const bool indented = line_[0] == ' ' || line_[0] == '\t';
        if (within_ == Within::hints) {
            check_maths(line, number_);
            if (list_item(line) || step().hints.empty())
                step().hints.emplace_back();
            append_words(step().hints.back(), list_item(line).value_or(line));
        } else if (auto choice = choice_in(line)) {
            check_maths(line, number_);
            if (within_ != Within::choices)
                begin_prediction();
            step().passages.back().choices.push_back(*std::move(choice));
        } else if (within_ == Within::choices && indented) {
            check_maths(line, number_);
            append_words(step().passages.back().choices.back().reply, line);
        } else {
            within_ = Within::prose;
            add_to_paragraph();
        }
    }

    void skip_comment() {
        const int opened = number_;
        while (line_.find("-->") == std::string_view::npos)
            if (!next_line())
                fail("the comment is never closed with -->", opened);
    }

    LessonStep& step() {
        if (text_.steps.empty())
            fail("this belongs in a step, under a heading such as \"## Two keys at once\"", number_);
        return text_.steps.back();
    }

    void add_passage(LessonPassage passage, int line) {
        if (step().passages.size() >= most_passages)
            fail(fmt::format("the step has more than the limit of {} paragraphs and formulas", most_passages), line);
        passage.place = place(line);
        step().passages.push_back(std::move(passage));
    }

    void add_to_paragraph() {
        if (paragraph_.empty())
            paragraph_line_ = number_;
        paragraph_.append(line_).append("\n");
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

    void read_formula(std::string_view opening) {
        end_paragraph();
        within_ = Within::prose;
        const int opened = number_;
        std::string source(opening);
        for (std::string_view last = opening; !last.ends_with("$$"); last = trimmed(line_)) {
            if (!next_line() || trimmed(line_).empty())
                fail("the formula is never closed with $$", opened);
            source.append(" ").append(trimmed(line_));
        }
        LessonPassage passage{.kind = LessonPassage::Kind::formula, .text = source.substr(0, source.size() - 2)};
        try {
            passage.formula = parse_formula(passage.text);
            bind_symbols(passage.formula, symbols_);
        } catch (const Error& error) {
            fail(error.what(), opened);
        }
        add_passage(std::move(passage), opened);
    }

    /// The paragraph above the first choice is the question.
    void begin_prediction() {
        end_paragraph();
        if (step().prediction())
            fail("a step has one prediction at most; start another step for this one", number_);
        if (step().passages.empty() || step().passages.back().kind != LessonPassage::Kind::text)
            fail("choices come after a paragraph that asks the question", number_);
        step().passages.back().kind = LessonPassage::Kind::prediction;
        within_ = Within::choices;
        choices_line_ = number_;
    }

    void begin_step(std::string_view title) {
        end_step();
        if (std::ranges::count(text_.steps, title, &LessonStep::title) > 0)
            fail(fmt::format("two steps are titled \"{}\"", excerpt(title)), number_);
        if (text_.steps.size() >= most_steps)
            fail(fmt::format("more than the limit of {} steps", most_steps), number_);
        text_.steps.push_back({.title = std::string(title)});
        text_.places.push_back(place(number_));
    }

    void end_step() {
        end_paragraph();
        within_ = Within::prose;
        const LessonPassage* prediction = text_.steps.empty() ? nullptr : step().prediction();
        if (prediction && (prediction->choices.size() < 2 || prediction->choices.size() > 9 ||
                           std::ranges::count(prediction->choices, true, &Choice::correct) != 1))
            fail("a prediction has from 2 to 9 choices, and exactly one of them is marked [x]", choices_line_);
    }

    std::string_view rest_;
    const std::string& source_;
    const Symbols& symbols_;
    std::string_view line_;
    int number_ = 0;
    Within within_ = Within::prose;
    bool in_code_ = false;
    std::string paragraph_;
    int paragraph_line_ = 0;
    int choices_line_ = 0;
    LessonText text_;
};

} // namespace

LessonText parse_lesson_text(std::string_view markdown, const std::string& source, const Symbols& symbols) {
    return MarkdownReader(with_plain_spaces(markdown), source, symbols).read();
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
