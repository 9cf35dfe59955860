#pragma once

#include <memory>
#include <string>

#include "common/base/result.hpp"
#include "relay/server/config.hpp"

namespace noughts::relay {

// The whole relay, on one thread.
class Server {
public:
    static Result<std::unique_ptr<Server>> listen(Config config);

    virtual ~Server() = default;

    virtual Port port() const = 0;
    // ADDRESS:PORT
    virtual std::string endpoint() const = 0;

    // Returns soon after `stop`, once clients have been told.
    virtual void run() = 0;

    // These may be called from any thread.
    virtual int rooms_in_use() const = 0;
    virtual void stop() = 0;
};

}  // namespace noughts::relay
