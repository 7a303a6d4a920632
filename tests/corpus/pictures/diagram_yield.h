#ifndef CHECKROOK_TESTS_CORPUS_PICTURES_DIAGRAM_YIELD_H_
#define CHECKROOK_TESTS_CORPUS_PICTURES_DIAGRAM_YIELD_H_

#include <string>
#include <utility>
#include <vector>

#include "corpus/book/book_reader.h"
#include "corpus/document/loose_line.h"
#include "tests/corpus/container/fixtures.h"

namespace checkrook {

struct DiagramYield : FileYield {
  void OnDiagram(const DiagramReport& diagram) override { diagrams.push_back(diagram); }

  // Each with its grade, unless it is certain.
  std::vector<std::string> Boards() const {
    std::vector<std::string> boards;
    boards.reserve(diagrams.size());
    for (const DiagramReport& diagram : diagrams) {
      boards.push_back(diagram.grade == Grade::kCertain
                           ? diagram.board
                           : Cat(diagram.board, ' ', NameOf(diagram.grade)));
    }
    return boards;
  }

  // How many half-moves are played from diagrams.
  size_t Played() const {
    size_t played = 0;
    for (const Game& game : games) played += game.start_fen.empty() ? 0 : game.main_plies;
    return played;
  }

  std::vector<DiagramReport> diagrams;
};

inline DiagramYield DiagramsAt(const std::string& path, const ReadOptions& options = {}) {
  DiagramYield yield;
  FileReader reader = FileReader::Open(path, options).value();
  while (const std::optional<Chunk> chunk = reader.Next().value()) {
    if (const absl::Status status = ReadChunk(*chunk, yield); !status.ok())
      yield.errors.emplace_back(MessageOf(status));
  }
  return yield;
}

inline FlatDocument TypedDocument(std::string_view text) {
  Document document;
  for (LooseLine& line : LooseLinesOf(text)) AppendLine(std::move(line), document);
  return Flattened(document);
}

inline DiagramYield DiagramsOf(FlatDocument document, const Corrections& corrections = {}) {
  DiagramYield yield;
  ReadBook(std::move(document), corrections, {}, yield);
  return yield;
}

}  // namespace checkrook

#endif  // CHECKROOK_TESTS_CORPUS_PICTURES_DIAGRAM_YIELD_H_
