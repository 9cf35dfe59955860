#include "common/messages/letters.hpp"

#include <nlohmann/json.hpp>

#include "common/base/json.hpp"

namespace noughts::control {

std::string write(const Keep& keep) {
    return to_text({{"relay", "keep"}, {"text", keep.text}});
}

std::string write(Kept kept) {
    return to_text({{"relay", kept.is_kept ? "kept" : "not_kept"}});
}

std::optional<tl::expected<Keep, Refusal>> read_keep(std::string_view text) {
    using Read = std::optional<tl::expected<Keep, Refusal>>;
    return reading([text]() -> Read {
               const ParsedJson json = parse_json(text);
               const Fields fields{json};
               if (fields.text("relay") != "keep") {
                   return std::nullopt;
               }
               auto letter = reading([&] { return fields.text("text"); });
               if (!letter || is_control(*letter)) {
                   return tl::unexpected(Refusal{
                       ErrorCode::bad_request,
                       "A letter is a text that does not begin as a control message does."});
               }
               return Keep{std::move(*letter)};
           })
        .value_or(std::nullopt);
}

std::optional<Kept> read_kept(std::string_view text) {
    const auto kind =
        reading([text] { return Fields{parse_json(text)}.text("relay"); }).value_or("");
    return kind == "kept" || kind == "not_kept" ? std::optional{Kept{kind == "kept"}}
                                                : std::nullopt;
}

}  // namespace noughts::control
