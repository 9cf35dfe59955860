#include "client/app/storage/codec.hpp"

#include <bit>

#include <nlohmann/json.hpp>

#include "client/app/storage/session_json.hpp"
#include "common/record/names_json.hpp"
#include "common/record/settings_json.hpp"

namespace noughts::app {

namespace {

template <class Value>
Value required(const std::optional<Value>& value, std::string_view key) {
    if (!value) {
        throw BadData(R"("{}" cannot be read)", key);
    }
    return *value;
}

}  // namespace

template <class Value, class Write, class Read>
void Codec::through(Key key, Value& value, Write write, Read read) {
    if (!is_reading()) {
        (*json_)[key] = write(value);
    } else if (has(key)) {
        value = read();
    }
}

bool Codec::kind(std::string_view name) {
    std::string found{is_reading() ? "" : name};
    field("kind", found);
    return found == name;
}

void Codec::field(Key key, bool& value) {
    through(key, value, std::identity{}, [&] { return fields_->flag(key, value); });
}

void Codec::field(Key key, int& value, Range range) {
    through(key, value, std::identity{}, [&] { return fields_->integer(key, range); });
}

// As its bits, so that a review comes back with the very same verdicts.
void Codec::field(Key key, double& value) {
    through(
        key, value,
        [](double number) { return std::to_string(std::bit_cast<std::int64_t>(number)); },
        [&] { return std::bit_cast<double>(required(parse_integer(fields_->text(key)), key)); });
}

void Codec::field(Key key, std::string& value) {
    through(key, value, std::identity{}, [&] { return fields_->text(key); });
}

void Codec::field(Key key, Move& value) {
    through(
        key, value, [](Move move) { return to_string(move); },
        [&] { return required(parse_move(fields_->text(key)), key); });
}

void Codec::field(Key key, CellSet& value, BoardSize size) {
    through(key, value, names_json<CellSet>, [&] {
        CellSet cells;
        for (const std::string& name : fields_->texts(key)) {
            const auto cell = parse_cell(name);
            cells.add(required(cell && size.contains(*cell) ? cell : std::nullopt, key));
        }
        return cells;
    });
}

void Codec::field(Key key, RoomCode& value) {
    through(
        key, value, [](const RoomCode& code) { return code.text(); },
        [&] { return required(RoomCode::parse(fields_->text(key)), key); });
}

void Codec::field(Key key, Settings& value) {
    through(key, value, settings_json, [&] {
        // The library reads a pattern that it does not know as random.
        fields_->object(key).choice<StarPattern>("stars");
        return read_settings(fields_->object(key));
    });
}

void Codec::field(Key key, Players& value) {
    through(key, value, players_json, [&] { return read_players(fields_->object(key)); });
}

void Codec::field(Key key, Game& value) {
    through(key, value, record_json, [&] { return read_game(fields_->object(key)); });
}

void Codec::field(Key key, Details& value) {
    through(key, value, details_json, [&] { return read_details(fields_->object(key)); });
}

void Codec::field(Key key, Session& value) {
    through(key, value, session_json, [&] { return read_session(fields_->object(key)); });
}

void Codec::object(Key key, bool is_present, const Describe& describe) {
    if (is_reading() ? has(key) : is_present) {
        Codec inner =
            is_reading() ? Codec{fields_->object(key)} : Codec{(*json_)[key] = Json::object()};
        describe(inner);
    }
}

void Codec::objects(Key key, std::size_t count,
                    const std::function<void(Codec& inner, std::size_t index)>& describe) {
    const std::vector<Fields> items = is_reading() ? fields_->objects(key) : std::vector<Fields>{};
    for (std::size_t index = 0; index < (is_reading() ? items.size() : count); ++index) {
        Codec inner =
            is_reading() ? Codec{items[index]} : Codec{(*json_)[key].emplace_back(Json::object())};
        describe(inner, index);
    }
}

}  // namespace noughts::app
