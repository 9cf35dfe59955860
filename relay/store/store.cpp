#include "relay/store/store.hpp"

#include <atomic>
#include <condition_variable>
#include <mutex>
#include <thread>

#include "relay/store/letter_file.hpp"

namespace noughts::relay {
namespace {

constexpr std::size_t longest_backlog_bytes = std::size_t{8} << 20U;
constexpr std::size_t bytes_per_job = 512;

// Has a thread of its own, so that the disk delays no message. All that gathers during one write
// goes into the next.
class ThreadStore final : public LetterStore {
public:
    explicit ThreadStore(const std::string& file) : file_(file), found_(file_.mailboxes()) {}
    ThreadStore(const ThreadStore&) = delete;
    ThreadStore& operator=(const ThreadStore&) = delete;

    ~ThreadStore() override {
        if (thread_.joinable()) {
            add({.is_last = true});
            thread_.join();
        }
    }

    std::vector<Mailbox> start(Post post) override {
        post_ = std::move(post);
        thread_ = std::thread{[this] { work(); }};
        return std::move(found_);
    }

    bool is_behind() const override { return backlog_bytes_ > longest_backlog_bytes; }

    void save(const Mailbox& box) override {
        add({.write = [this, box] { file_.save(box); }});
    }

    void save(const Mailbox& box, control::Seat seat, std::string letter, Done done) override {
        const std::size_t bytes = bytes_per_job + letter.size();
        add({.write = [this, box, seat,
                       letter = std::move(letter)] { file_.save(box, seat, letter); },
             .then = [this, done = std::move(done)](
                         bool is_stored) { post_([done, is_stored] { done(is_stored); }); },
             .bytes = bytes});
    }

    void erase(const Mailbox& box) override {
        add({.write = [this, box] { file_.erase(box); }});
    }

    void load(const Mailbox& box, std::function<void(Letters)> done) override {
        add({.then = [this, box, done = std::move(done)](bool /*is_stored*/) {
            post_([done, letters = letters_in(box)] { done(letters); });
        }});
    }

    void in_turn(std::function<void()> answer) override {
        add({.then = [this, answer = std::move(answer)](bool /*is_stored*/) { post_(answer); }});
    }

private:
    struct Job {
        std::function<void()> write;
        // On the store's thread, after the write that it shares with others.
        Done then;
        std::size_t bytes = bytes_per_job;
        bool is_last = false;
    };

    void add(Job job) {
        backlog_bytes_ += job.bytes;
        const std::scoped_lock lock{mutex_};
        jobs_.push_back(std::move(job));
        has_jobs_.notify_one();
    }

    std::vector<Job> wait_for_jobs() {
        std::unique_lock lock{mutex_};
        has_jobs_.wait(lock, [this] { return !jobs_.empty(); });
        return std::exchange(jobs_, {});
    }

    void work() {
        for (bool goes_on = true; goes_on;) {
            const std::vector<Job> jobs = wait_for_jobs();
            const bool is_stored = file_.as_one_change([&jobs] {
                for (const Job& job : jobs) {
                    if (job.write) {
                        job.write();
                    }
                }
            });
            for (const Job& job : jobs) {
                if (job.then) {
                    job.then(is_stored);
                }
                backlog_bytes_ -= job.bytes;
                goes_on = !job.is_last;
            }
        }
    }

    // One that cannot be read only delays its game, since its sender leaves it again.
    Letters letters_in(const Mailbox& box) {
        try {
            return file_.letters_in(box);
        } catch (const sqlite::Failure&) {
            return {};
        }
    }

    LetterFile file_;
    std::vector<Mailbox> found_;
    Post post_;
    std::mutex mutex_;
    std::condition_variable has_jobs_;
    std::vector<Job> jobs_;
    std::atomic<std::size_t> backlog_bytes_ = 0;
    std::thread thread_;
};

}  // namespace

Result<std::unique_ptr<LetterStore>> open_store(const std::string& file) {
    try {
        return std::make_unique<ThreadStore>(file);
    } catch (const sqlite::Failure& trouble) {
        return failure("cannot use the store {}: {}", file, trouble.what());
    }
}

}  // namespace noughts::relay
