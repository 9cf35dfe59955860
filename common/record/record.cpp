#include "common/record/record.hpp"

#include <algorithm>

#include "common/record/names_json.hpp"
#include "common/record/settings_json.hpp"

namespace noughts {
namespace {

// Windows editors and shells save UTF-16. Only ASCII means anything in a record.
std::string narrowed_if_utf16(std::string_view text) {
    const bool little_endian = text.starts_with("\xFF\xFE");
    if ((!little_endian && !text.starts_with("\xFE\xFF")) || text.size() > max_json_bytes) {
        return std::string{text};
    }
    std::string narrow;
    for (std::size_t i = 2; i + 1 < text.size(); i += 2) {
        const auto low = static_cast<unsigned char>(text[little_endian ? i : i + 1]);
        const auto high = static_cast<unsigned char>(text[little_endian ? i + 1 : i]);
        narrow += high == 0 && low < 0x80 ? static_cast<char>(low) : '?';
    }
    return narrow;
}

std::string tidied_text(std::string_view text) {
    std::u32string characters = decode_utf8(text);
    std::ranges::replace(characters, U'\u00A0', U' ');
    return lower_case(trimmed(encode_utf8(characters)));
}

ParsedJson tidied_value(ParsedJson value) {
    if (value.is_array()) {
        for (ParsedJson& entry : value) {
            if (entry.is_string()) {
                entry = tidied_text(entry.get<std::string>());
            }
        }
    }
    if (!value.is_string()) {
        return value;
    }
    const std::string text = tidied_text(value.get<std::string>());
    if (const auto number = parse_integer(text)) {
        return *number;
    }
    return text == "true" || text == "false" ? ParsedJson(text == "true") : ParsedJson(text);
}

ParsedJson tidied(ParsedJson record) {
    if (!record.is_object()) {
        return record;
    }
    ParsedJson tidy = ParsedJson::object();
    for (const auto& field : record.items()) {
        tidy[tidied_text(field.key())] = tidied_value(std::move(field.value()));
    }
    return tidy;
}

CellSet read_stars(const Fields& record, BoardSize size) {
    CellSet stars;
    for (const std::string& name : record.texts("stars")) {
        const auto cell = parse_cell(name);
        if (!cell || !size.contains(*cell)) {
            throw BadData(R"("stars" has "{}", which is not a cell from a1 to {})",
                          printable(name, 20), to_string(Cell{size.rows - 1, size.cols - 1}));
        }
        stars.add(*cell);
    }
    return stars;
}

Setup read_setup(const Fields& record) {
    const auto game = record.choice<GameKind>("game");
    Setup setup = Setup::plain(game, game == GameKind::mnk ? read_mnk(record) : Mnk{});
    if (!is_nested(game)) {
        setup.arrows = record.has("arrows") ? record.integer("arrows", arrows_range) : 0;
        setup.arrows_end_turn = record.flag("arrows_end_turn", true);
        setup.stars = read_stars(record, setup.board.size);
    }
    setup.first = record.has("first") ? record.choice<Side>("first") : Side::x;
    return setup;
}

}  // namespace

Json record_json(const Game& game) {
    const Setup& setup = game.setup();
    Json json{{"format", record_format}, {"game", name_of(setup.game)}};
    if (setup.game == GameKind::mnk) {
        json.update(mnk_json(setup.board));
    }
    if (!is_nested(setup.game)) {
        json["arrows"] = setup.arrows;
        json["arrows_end_turn"] = setup.arrows_end_turn;
        json["stars"] = names_json(setup.stars);
    }
    json["first"] = name_of(setup.first);
    json["moves"] = names_json(game.moves());
    return json;
}

Game read_game(const Fields& record) {
    record.check_format(record_format);
    Game game{read_setup(record)};
    for (const std::string& text : record.texts("moves")) {
        const auto refuse = [&](std::string_view why) {
            return BadData(R"(move {} ("{}") is illegal: {})", game.length() + 1,
                           printable(text, 20), why);
        };
        const auto move = parse_move(text);
        if (!move) {
            throw refuse("that is not a move");
        }
        if (const auto played = game.play(*move); !played) {
            throw refuse(reason(played.error()));
        }
    }
    return game;
}

std::string write_record(const Game& game) {
    return to_text(record_json(game)) + '\n';
}

Result<Game> read_record(std::string_view text) {
    return reading(
        [text] { return read_game(Fields{tidied(parse_json(narrowed_if_utf16(text)))}); });
}

}  // namespace noughts
