#include "common/record/utn.hpp"

#include <algorithm>
#include <map>

#include "common/record/words.hpp"
#include "common/rules/start.hpp"

namespace noughts {
namespace {

using Tags = std::map<std::string, std::string>;

std::optional<Square> square_named(char digit) {
    return digit >= '1' && digit <= '9' ? std::optional{Square::in_reading_order(digit - '0')}
                                        : std::nullopt;
}

// "5-1" or "51".
std::optional<Move> move_named(std::string_view word) {
    if (word.size() != 2 && (word.size() != 3 || word[1] != '-')) {
        return std::nullopt;
    }
    const auto board = square_named(word.front());
    const auto square = square_named(word.back());
    return board && square ? std::optional{Move::place(cell_in(*board, *square))} : std::nullopt;
}

std::optional<Outcome> result_named(std::string_view word) {
    if (word == "1-0" || word == "0-1") {
        return word == "1-0" ? Outcome::x_wins : Outcome::o_wins;
    }
    return word == "½-½" || word == "1/2-1/2" ? std::optional{Outcome::draw} : std::nullopt;
}

// Takes each [Key "value"] off the front of `text`.
Tags take_tags(std::string_view& text) {
    Tags tags;
    for (text = trimmed(text); text.starts_with('['); text = trimmed(text)) {
        const std::size_t open = text.find('"');
        std::string value;
        std::size_t at = std::min(open, text.size()) + 1;
        for (; at < text.size() && text[at] != '"'; ++at) {
            at += text[at] == '\\' && at + 1 < text.size() ? 1 : 0;
            value += text[at];
        }
        const std::size_t close = text.find(']', at);
        if (close == std::string_view::npos) {
            break;
        }
        tags[lower_case(trimmed(text.substr(1, open - 1)))] = value;
        text.remove_prefix(close + 1);
    }
    return tags;
}

Details details_in(Tags tags) {
    return {.players = {{PlayerName{tags["x"]}, PlayerName{tags["o"]}}},
            .clock = parse_time_control(tags["timecontrol"])};
}

std::string tag(std::string_view key, std::string_view value) {
    std::string escaped;
    for (const char c : value) {
        escaped.append(c == '"' || c == '\\' ? "\\" : "") += c;
    }
    return value.empty() ? "" : fmt::format("[{} \"{}\"]\n", key, escaped);
}

void end_with(Game& game, Outcome result, std::string_view word) {
    if (!game.position().is_over()) {
        const auto winner = winner_of(result);
        std::ignore = game.play(winner ? Move::resign(opponent(*winner)) : Move::agreed_draw());
    } else if (game.position().outcome() != result) {
        throw BadData(R"(the result "{}" is not the one on the board)", word);
    }
}

}  // namespace

Details take_utn_tags(std::string_view& text) {
    return details_in(take_tags(text));
}

std::optional<Record> read_utn(std::string_view text) {
    Tags tags = take_tags(text);
    std::vector<std::string> words = words_of(text);
    // A move number need not have its full stop, if the moves have their dashes.
    const bool has_dashes = std::ranges::any_of(
        words, [](const std::string& word) { return word.size() == 3 && move_named(word); });
    std::erase_if(words, [has_dashes](const std::string& word) {
        return word == "*" || (parse_integer(word) && (has_dashes || word.size() == 1));
    });
    if (tags.empty() && (words.empty() || !move_named(words.front()))) {
        return std::nullopt;
    }
    const auto setup = tags.contains("position") ? read_utn_position(tags["position"])
                                                 : Setup::plain(GameKind::ultimate);
    if (!setup) {
        throw BadData("its Position is not nine boards, a side and a board to play in");
    }
    Record record{Game{*setup}, details_in(tags)};
    for (const std::string& word : words) {
        if (const auto result = result_named(word); result && &word == &words.back()) {
            end_with(record.game, *result, word);
        } else {
            play_entry(record.game, word, move_named(word) ? move_named(word) : parse_move(word));
        }
    }
    return record;
}

std::string write_utn(const Record& record) {
    const auto& [game, details] = record;
    const bool is_usual = game.setup() == Setup::plain(GameKind::ultimate);
    std::string text =
        tag("X", details.players[Side::x].text()) + tag("O", details.players[Side::o].text()) +
        tag("TimeControl", details.clock ? to_string(*details.clock) : "") +
        tag("Position", is_usual ? "" : write_utn_position(NestedPosition{game.setup()}));
    std::string moves;
    for (int i = 0; i < game.length() && game.moves()[i].is_placement(); ++i) {
        const auto [board, square] = nested(game.moves()[i].cell());
        moves += fmt::format("{}{}-{} ", i % 2 == 0 ? fmt::format("{}. ", i / 2 + 1) : "",
                             board.number(), square.number());
    }
    if (const auto outcome = game.position().outcome()) {
        moves += names("1-0", "0-1", "½-½")[static_cast<std::size_t>(*outcome)];
    }
    return text.append(text.empty() ? "" : "\n").append(trimmed(moves)) + '\n';
}

std::optional<Setup> read_utn_position(std::string_view text) {
    constexpr std::size_t squares = 81;
    std::string kept = lower_case(text);
    if (std::ranges::count(kept, '/') < 2 ||
        kept.find_first_not_of("xo./-0123456789, \t\r\n") != std::string::npos ||
        kept.find_first_of("xo.") > kept.find_first_of("0123456789")) {
        return std::nullopt;
    }
    std::erase_if(kept, [](char c) { return c <= ' ' || c == ','; });
    Setup setup = Setup::plain(GameKind::ultimate);
    StartPosition start;
    for (const Square board : SquareSet::all()) {
        const std::string_view marks = std::string_view{kept}.substr(
            std::min(board.index() * std::size_t{10}, kept.size()), 10);
        if (marks.size() < 10 || marks.find_first_not_of("xo.") < 9 ||
            (board.number() < 9 && marks.back() != '/')) {
            throw BadData("board {} of the position must be nine squares of x, o or a full stop",
                          board.number());
        }
        for (const Square square : SquareSet::all()) {
            if (const auto side = from_name<Side>(marks.substr(square.index(), 1))) {
                start.marks[*side].add(cell_in(board, square));
            }
        }
    }
    const std::string_view rest = std::string_view{kept}.substr(squares + 8);
    const auto first = from_name<Side>(rest.substr(0, 1));
    start.next = square_named(rest.back());
    if (rest.size() != 2 || !first || (!start.next && rest.back() != '-')) {
        throw BadData("a position ends with the side to move, and then the board to play in or -");
    }
    setup.first = *first;
    setup.start = start == StartPosition{} ? std::nullopt : std::optional{start};
    require_playable(setup);
    return setup;
}

std::string write_utn_position(const NestedPosition& position) {
    std::string text;
    for (const Square board : SquareSet::all()) {
        text += text.empty() ? "" : "/";
        for (const Square square : SquareSet::all()) {
            const auto mark = position.mark_at(cell_in(board, square));
            text += mark ? name_of(*mark) : ".";
        }
    }
    const SquareSet playable = position.playable_boards();
    return fmt::format("{} {} {}", text, name_of(position.turn()),
                       playable.size() == 1 ? std::to_string(playable.first().number()) : "-");
}

}  // namespace noughts
