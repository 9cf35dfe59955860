#include "relay/store/store.hpp"

namespace noughts::relay {

Result<std::unique_ptr<LetterStore>> open_store(const std::string& file) {
    return failure("cannot use the store {}: this relay was built without SQLite", file);
}

}  // namespace noughts::relay
