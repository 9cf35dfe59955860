#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "client/app/storage/session.hpp"
#include "common/base/json.hpp"
#include "common/match/match_json.hpp"

namespace noughts::app {

// Writes or reads the fields of a JSON object, so that one list of a value's fields does for both.
// Reading throws BadData, and leaves a field that is absent as it is.
class Codec {
public:
    using Key = std::string_view;

    explicit Codec(Json& to_write) : json_(&to_write) {}
    explicit Codec(const Fields& to_read) : fields_(to_read) {}

    bool is_reading() const { return fields_.has_value(); }

    // Names the value's kind. False if another kind is being read.
    bool kind(std::string_view name);

    void field(Key key, bool& value);
    void field(Key key, int& value, Range range = count_range);
    void field(Key key, double& value);
    void field(Key key, std::string& value);
    void field(Key key, Move& value);
    void field(Key key, CellSet& value, BoardSize size);
    void field(Key key, RoomCode& value);
    void field(Key key, Settings& value);
    void field(Key key, Players& value);
    void field(Key key, Game& value);
    void field(Key key, Details& value);
    void field(Key key, Session& value);

    template <Named Enum>
    void field(Key key, Enum& value) {
        std::string name{name_of(value)};
        field(key, name);
        value = has(key) ? fields_->choice<Enum>(key) : value;
    }

    template <class Value>
    void field(Key key, std::optional<Value>& value) {
        if (has(key)) {
            value.emplace();
        }
        if (value) {
            field(key, *value);
        }
    }

    using Describe = std::function<void(Codec& inner)>;
    // If `is_present`, or the object that is being read has it.
    void object(Key key, bool is_present, const Describe& describe);
    // `describe` gets each item's index. When reading, it makes that item.
    void objects(Key key, std::size_t count,
                 const std::function<void(Codec& inner, std::size_t index)>& describe);

private:
    bool has(Key key) const { return fields_ && fields_->has(key); }
    template <class Value, class Write, class Read>
    void through(Key key, Value& value, Write write, Read read);

    Json* json_ = nullptr;
    std::optional<Fields> fields_;
};

}  // namespace noughts::app
