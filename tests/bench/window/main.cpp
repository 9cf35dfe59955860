// What the real window costs, under Xvfb's software renderer.

#include <thread>

#include "common/base/exit_code.hpp"
#include "common/record/record.hpp"
#include "tests/bench/report.hpp"
#include "tests/support/x_server.hpp"

namespace noughts::bench {
namespace {

using Clock = std::chrono::steady_clock;
using test::operator+;

class MeasuredWindow {
public:
    MeasuredWindow(const test::Launch& launch, const test::Strings& arguments)
        : process(test::Strings{test::built("noughts"), "--size", "900x900", "--describe",
                                folder_ / "widgets.json"} +
                      arguments,
                  launch) {
        wait_for_frame_after(0);
    }

    int frames() const {
        const std::string text = test::read_text(folder_ / "widgets.json");
        return text.empty() ? 0 : std::stoi(text.substr(text.find(':') + 1));
    }

    void wait_for_frame_after(int frame) const {
        if (!test::eventually([&] { return frames() > frame; })) {
            throw std::runtime_error("the window drew nothing: " + process.errors());
        }
    }

private:
    test::TempFolder folder_;

public:
    test::Process process;
};

// 143 marks, and no ten in a row.
std::string full_board_record() {
    for (Random random{1};;) {
        Game game{Setup::plain(GameKind::mnk, {{12, 12}, 10})};
        while (game.length() < 143 && !game.position().is_over()) {
            std::ignore = game.play(game.position().grid()->random_move(random));
        }
        if (!game.position().is_over()) {
            return write_record(game);
        }
    }
}

void report_idle(std::string_view what, MeasuredWindow& window) {
    constexpr Seconds length{12};
    std::this_thread::sleep_for(Seconds{2});
    const double before = window.process.cpu_seconds();
    const int frames = window.frames();
    std::this_thread::sleep_for(length);
    report(what, fmt::format("{:.2f}% of a core, {} frames",
                             100 * (window.process.cpu_seconds() - before) / length.count(),
                             window.frames() - frames));
}

void measure_first_frame(const test::Launch& launch) {
    std::vector<double> times(7);
    for (double& time : times) {
        const Instant start = Clock::now();
        const MeasuredWindow window{launch, {}};
        time = std::chrono::duration<double, std::milli>(Clock::now() - start).count();
    }
    report("start to first frame, median of 7",
           fmt::format("{:.0f} ms (the first ever: {:.0f} ms)", median(times), times.front()));
}

void measure_full_frame(const test::Launch& launch, const test::Path& record) {
    test::write_text(record, full_board_record());
    MeasuredWindow window{launch, {record}};
    std::vector<double> times(31);
    for (std::size_t i = 0; i < times.size(); ++i) {
        const int frames = window.frames();
        const double before = window.process.cpu_seconds();
        test::run_to_end({"xdotool", "mousemove", std::to_string(300 + i), "300"}, "", launch);
        window.wait_for_frame_after(frames);
        times[i] = 1000 * (window.process.cpu_seconds() - before) / (window.frames() - frames);
    }
    test::Process baseline{{test::built("noughts-bench-window-baseline")}, launch};
    report("CPU for a full 12x12 frame at 900x900, median of 31",
           fmt::format("{:.1f} ms (144 plain SFML rings alone: {:.1f} ms)", median(times),
                       std::stod(baseline.line_after("frame "))));
}

void measure_idling(const test::Launch& launch) {
    MeasuredWindow offline{launch, {}};
    report_idle("idle, offline", offline);
    test::Process relay{{test::built("noughts-relay"), "--port", "0"}};
    MeasuredWindow online{launch, {"--host", "--relay", relay.line_after("listening on ")}};
    const test::Process guest{
        {test::built("noughts-cli"), "join", online.process.line_after("Invite: ")}};
    report_idle("idle, in an online game", online);
}

ExitCode run() {
    const test::XServer server{"1280x1024"};
    const test::TempFolder home;
    const test::Launch launch{{"DISPLAY=" + server.display(), "HOME=" + home.path().string()}};
    measure_first_frame(launch);
    measure_full_frame(launch, home / "full.json");
    measure_idling(launch);
    return ExitCode::success;
}

}  // namespace
}  // namespace noughts::bench

int main() {
    return noughts::run_program("noughts-bench-window", noughts::bench::run);
}
