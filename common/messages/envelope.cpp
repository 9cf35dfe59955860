#include "common/messages/envelope.hpp"

#include <fmt/ranges.h>
#include <nlohmann/json.hpp>

#include "common/match/match_json.hpp"

namespace noughts::peer {

std::string write_letter(const std::vector<std::string>& messages) {
    return fmt::format(R"({{"type":"letter","messages":[{}]}})", fmt::join(messages, ","));
}

std::optional<std::vector<std::string>> read_letter(std::string_view text) {
    using Messages = std::optional<std::vector<std::string>>;
    return reading([text]() -> Messages {
               const ParsedJson json = parse_json(text);
               const Fields fields{json};
               if (fields.text("type") != "letter" || fields.objects("messages").empty()) {
                   return std::nullopt;
               }
               std::vector<std::string> messages;
               for (const ParsedJson& message : json.at("messages")) {
                   messages.push_back(message.dump());
               }
               return messages;
           })
        .value_or(std::nullopt);
}

void add_patience(Json& json, Patience patience, Taken taken) {
    if (patience != Patience::none) {
        json["letters"] = true;
    }
    if (patience == Patience::waits) {
        json["waits"] = true;
    }
    if (taken != Taken{}) {
        json["taken"] = {{"serial", taken.serial}, {"at", taken.at}};
    }
}

Patience read_patience(const Fields& fields) {
    if (!fields.flag("letters", false)) {
        return Patience::none;
    }
    return fields.flag("waits", false) ? Patience::waits : Patience::letters;
}

Taken read_taken(const Fields& fields) {
    if (!fields.has("taken")) {
        return {};
    }
    const Fields taken = fields.object("taken");
    return {taken.integer("serial", count_range), taken.integer("at", count_range)};
}

}  // namespace noughts::peer
