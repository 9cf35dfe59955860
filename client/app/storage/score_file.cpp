#include "client/app/storage/score_file.hpp"

#include <nlohmann/json.hpp>

#include "common/record/edited_json.hpp"

namespace noughts::app {

namespace {

constexpr int scores_format = 1;

Scoreboards parse_scores(std::string_view text) {
    const ParsedJson json = parse_edited_json(text);
    const Fields fields{json};
    fields.check_format(scores_format);
    return read_scoreboards(fields.object("scores"));
}

}  // namespace

Json scoreboards_json(const Scoreboards& boards) {
    Json json = Json::object();
    for (const Pairing pairing : values_of<Pairing>()) {
        if (boards[pairing] != Scores{}) {
            json[name_of(pairing)] = scores_json(boards[pairing]);
        }
    }
    return json;
}

Scoreboards read_scoreboards(const Fields& fields) {
    Scoreboards boards;
    for (const Pairing pairing : values_of<Pairing>()) {
        if (fields.has(name_of(pairing))) {
            boards[pairing] = read_scores(fields.object(name_of(pairing)));
        }
    }
    return boards;
}

ScoreFile::ScoreFile(Files& files)
    : files_(&files), current_(files.load(file_, parse_scores).value_or(Scoreboards{})) {}

bool ScoreFile::is_saved() const {
    return files_->may_write(file_) ? files_->is_saved(file_) : current_ == Scoreboards{};
}

void ScoreFile::reload() {
    current_ = files_->peek(file_, parse_scores).value_or(current_);
}

void ScoreFile::change(const std::function<void(Scoreboards&)>& edit) {
    const Scoreboards stored = files_->load(file_, parse_scores).value_or(current_);
    current_ = stored;
    edit(current_);
    if (current_ != stored) {
        files_->save(
            file_,
            to_text({{"format", scores_format}, {"scores", scoreboards_json(current_)}}) + '\n');
    }
}

}  // namespace noughts::app
