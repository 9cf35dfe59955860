#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <optional>
#include <thread>
#include <vector>

namespace noughts::gui {

enum class Sound : std::uint8_t { mark, slide, star, your_turn, win, end };

std::vector<std::int16_t> synthesise(Sound sound);

// Plays on a thread of its own, as opening a device can be slow. Only the latest sound waits.
class Speaker {
public:
    Speaker() : thread_([this] { run(); }) {}
    Speaker(const Speaker&) = delete;
    Speaker& operator=(const Speaker&) = delete;
    ~Speaker();

    void play(Sound sound);

private:
    void run();

    std::mutex mutex_;
    std::condition_variable wake_;
    std::optional<Sound> waiting_;
    bool stopping_ = false;
    std::thread thread_;
};

}  // namespace noughts::gui
