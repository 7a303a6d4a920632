#include "indexer/chunk_work.h"

#include <cstdlib>
#include <cstring>
#include <new>

#include "corpus/move_counter.h"
#include "schema/paragraphs.h"

namespace checkrook {
namespace {

// The page of the game's move that is printed nearest to a line.
std::string PageNear(const Game& game, int64_t line) {
  const Note* nearest = nullptr;
  for (const Note& note : game.notes) {
    if (!note.page.empty() &&
        (nearest == nullptr || std::abs(note.line - line) < std::abs(nearest->line - line)))
      nearest = &note;
  }
  return nearest != nullptr ? nearest->page : "";
}

bool IsTextWithZeros(const Chunk& chunk) {
  constexpr size_t kBlockBytes = 512;
  static const std::string kZeros(kBlockBytes, '\0');
  const SourceFormat format = chunk.source->format;
  return (format == SourceFormat::kPgn || format == SourceFormat::kRecords ||
          format == SourceFormat::kText) &&
         memmem(chunk.bytes.data(), chunk.bytes.size(), kZeros.data(), kZeros.size()) != nullptr;
}

class EncodingSink : public GameSink {
 public:
  EncodingSink(ChunkWork& work, PostingCollector& postings) : work_(work), postings_(postings) {}

  void OnGame(const Game& game) override {
    absl::Status status = FindStarts(game, starts_);
    if (game.nodes.size() > kMaxNodes)
      status = BadInput("the game has more than ", kMaxNodes, " half-moves");
    if (!status.ok()) {
      OnFault({.line = game.first_line,
               .kind = FaultKind::kLimit,
               .message = Cat(MessageOf(status), "; it is not indexed")});
      return;
    }
    moves_.Add(game);
    const Summary summary = postings_.Add(game, starts_);
    const GameRow& row = rows_.Add(game, starts_.empty() ? nullptr : &starts_.front(), summary);
    postings_.SetOutcome(OutcomeOf(rows_.Name(row.names[kResultTag]), row.day));
    const bool has_pages = !game.notes.empty() && !game.notes.back().page.empty();
    for (const Fault& fault : game.faults)
      work_.faults.push_back({games_, has_pages ? PageNear(game, fault.line) : "", fault});
    ++games_;
  }

  void OnFault(const Fault& fault) override {
    work_.faults.push_back({.page = fault.page, .fault = fault});
  }
  void OnImprint(const Imprint& imprint) override { work_.imprint = imprint; }
  void OnParagraphs(const std::vector<Paragraph>& text) override {
    work_.paragraphs = PackParagraphs(text);
  }
  void OnMoveCounts(const MoveCounts& counts) override { moves_.Set(counts); }
  void OnPageFiles(const std::vector<PageFile>& pages) override { work_.pages = pages; }
  void OnPictureFile(const std::string& path, const std::string& stamp) override {
    work_.pictures.emplace(path, stamp);
  }
  void OnUnreadPage(const std::string& path, std::string_view cause) override {
    work_.unread_pages.emplace_back(path, cause);
  }

  void Finish() {
    work_.moves = moves_.counts();
    work_.rows = rows_.Finish();
    work_.postings = postings_.Finish();
  }

 private:
  ChunkWork& work_;
  PostingCollector& postings_;
  RowEncoder rows_;
  MoveCounter moves_;
  std::vector<AnyPosition> starts_;
  size_t games_ = 0;
};

}  // namespace

ChunkWork WorkOn(const Chunk& chunk) {
  // Its buffer stays in the thread's cache from chunk to chunk.
  thread_local PostingCollector postings;
  try {
    ChunkWork work;
    EncodingSink sink(work, postings);
    work.status = ReadChunk(chunk, sink);
    sink.Finish();
    work.has_zeros = IsTextWithZeros(chunk);
    return work;
  } catch (const std::bad_alloc&) {
    postings = {};
    return {.status = TooLargeForMemory()};
  }
}

}  // namespace checkrook
