#include "tests/simulation/machine.hpp"

namespace noughts::test {
// It thinks when it is asked for the answer, by a clock that gains a tenth of a millisecond a look.
class Machine::Worker final : public app::EngineWorker {
public:
    explicit Worker(Machine& machine) : machine_(&machine) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;
    ~Worker() override { cancel(); }

    void start(const app::EngineJob& job) override {
        job_ = job;
        machine_->thinking_[this] = machine_->user;
        if (machine_->thinks_briefly) {
            job_->nodes = std::min<std::int64_t>(job.nodes, 200);
            job_->time = job.nodes > 0 ? job.time : Milliseconds{1};
        }
    }

    void cancel() override {
        job_.reset();
        machine_->thinking_.erase(this);
    }

    std::optional<app::EngineAnswer> take_answer() override {
        const auto job = job_;
        cancel();
        if (!job) {
            return std::nullopt;
        }
        Duration elapsed{};
        return app::run_job(engine_, *job,
                            [&] { return elapsed += std::chrono::microseconds{100}; });
    }

private:
    Machine* machine_;
    engine::Engine engine_;
    std::optional<app::EngineJob> job_;
};

class Machine::Socket final : public net::Transport {
public:
    explicit Socket(Machine& machine) : machine_(&machine), wire_(machine.dial_()) {}

    void dial(const net::RelayAddress& relay, const RoomCode& room) override {
        if (machine_->step()) {
            wire_->dial(relay, room);
        }
    }
    void hang_up() override { wire_->hang_up(); }
    void send(std::string text) override {
        if (machine_->step()) {
            wire_->send(std::move(text));
        }
    }
    std::vector<net::TransportEvent> poll(Instant now) override { return wire_->poll(now); }

private:
    Machine* machine_;
    std::unique_ptr<net::Transport> wire_;
};

class Machine::Held final : public Lock {
public:
    Held(Machine& machine, app::FileId id) : machine_(&machine), id_(std::move(id)) {}
    Held(const Held&) = delete;
    Held& operator=(const Held&) = delete;
    ~Held() override { machine_->locked_.erase(id_); }

private:
    Machine* machine_;
    app::FileId id_;
};

app::Receipt Machine::start(const app::Options& options, Instant now) {
    kill();
    return app_.emplace(options, *this, now).start();
}

void Machine::kill() {
    steps_left_ = -1;
    app_.reset();
    steps_left_.reset();
}

Strings Machine::files_in(app::Folder folder) const {
    Strings contents;
    for (const auto& [id, file] : files_) {
        if (id.folder == folder) {
            contents.push_back(file.content);
        }
    }
    return contents;
}

Strings Machine::locked_by(int holder) const {
    Strings held;
    for (const auto& [id, owner] : locked_) {
        if (owner == holder) {
            held.push_back(id.name);
        }
    }
    return held;
}

void Machine::copy_disk(const Machine& other, const Strings& unlocked) {
    files_ = other.files_;
    wall_clock = other.wall_clock;
    thinks_briefly = other.thinks_briefly;
    users_ = other.users_;
    locked_ = other.locked_;
    std::erase_if(locked_, [&](const auto& lock) {
        return std::ranges::count(unlocked, lock.first.name) > 0;
    });
}

bool Machine::is_thinking() const {
    return std::ranges::any_of(thinking_, [this](const auto& job) { return job.second == user; });
}

std::unique_ptr<net::Transport> Machine::make_transport() {
    return std::make_unique<Socket>(*this);
}

std::unique_ptr<app::EngineWorker> Machine::make_worker() {
    return std::make_unique<Worker>(*this);
}

bool Machine::step() {
    if (steps_left_ >= 0) {
        --*steps_left_;
    }
    return has_power();
}

Result<std::optional<std::string>> Machine::read(const app::FileId& id) {
    return has(id) ? std::optional{files_.at(id).content} : std::nullopt;
}

Result<> Machine::write(const app::FileId& id, std::string_view content) {
    if (disk_is_full) {
        return failure("the disk is full");
    }
    if (step()) {
        files_[id] = {std::string{content}, wall_clock += Milliseconds{1}};
    }
    return {};
}

Result<> Machine::rename(const app::FileId& from, const app::FileId& to) {
    if (step()) {
        files_[to] = files_.extract(from).mapped();
    }
    return {};
}

void Machine::remove(const app::FileId& id) {
    if (step()) {
        files_.erase(id);
    }
}

std::vector<app::Store::Entry> Machine::list(app::Folder folder) {
    std::vector<Entry> entries;
    for (const auto& [id, file] : files_) {
        if (id.folder == folder) {
            entries.push_back({id, file.written_at});
        }
    }
    return entries;
}

Result<std::unique_ptr<app::Store::Lock>> Machine::lock(const app::FileId& id) {
    if (!locked_.emplace(id, user).second) {
        return nullptr;
    }
    return std::make_unique<Held>(*this, id);
}

}  // namespace noughts::test
