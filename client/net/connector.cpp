#include "client/net/connector.hpp"

namespace noughts::net {
namespace {

constexpr Seconds patience_for_one_address{2};

}  // namespace

void Connector::connect(std::deque<Address> addresses, Done done) {
    untried_ = std::move(addresses);
    try_next(std::move(done));
}

void Connector::try_next(Done done) {
    const Address address = untried_.front();
    untried_.pop_front();
    trying_since_.reset();
    boost::system::error_code unopened;
    std::ignore = socket_->close(unopened);
    // A system without IPv6 has no socket for such an address.
    if (socket_->open(address.protocol(), unopened) && !untried_.empty()) {
        try_next(std::move(done));
        return;
    }
    socket_->async_connect(address, [this, done = std::move(done)](auto error) mutable {
        if (error && socket_->is_open() && !untried_.empty()) {
            try_next(std::move(done));
        } else {
            untried_.clear();
            done(error);
        }
    });
}

void Connector::update(Instant now) {
    trying_since_ = trying_since_.value_or(now);
    if (!untried_.empty() && now - *trying_since_ >= patience_for_one_address) {
        boost::system::error_code ignored;
        std::ignore = socket_->cancel(ignored);
    }
}

}  // namespace noughts::net
