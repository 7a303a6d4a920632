// What goes into reading a source, and what comes out.
#ifndef CHECKROOK_CORPUS_READING_H_
#define CHECKROOK_CORPUS_READING_H_

#include <atomic>
#include <optional>
#include <string>
#include <vector>

#include "base/paragraph.h"
#include "base/source_files.h"
#include "notation/game.h"
#include "notation/notation.h"

namespace checkrook {

// Raise this when a reader changes what it yields: `index` then reads every source again.
inline constexpr int kReaderVersion = 4;

class RecognitionCache;
class ScoreCorrector;
class TaskPool;

// Whether a reading looks for boards in a book's pictures.
enum class Pictures : bool { kPassedOver, kSeen };

// Overrides. Whatever is empty or null is detected.
struct ReadOptions {
  std::string encoding;
  const Notation* notation = nullptr;
  const Variety* variety = nullptr;
  bool variety_is_default = false;  // A Variant tag comes before it.
  std::string start_fen;     // For text that gives no position; "start" is the initial array.
  bool in_book = false;      // Records cite the line of each move.
  bool ocr = false;          // Recognise page images and scanned PDFs.
  std::string ocr_language;  // As tesseract names it, such as "deu+eng"; empty for English.
  std::string
      root;  // A book's pictures must lie under it; if it is empty, under the book's folder.
  RecognitionCache* recognitions = nullptr;  // If set, it must outlive the reading.
  // A folder of corrections, if there is one, and the folder of sources that it mirrors.
  std::string corrections_folder;
  std::string corrected_shelf;
  ScoreCorrector* corrector = nullptr;  // If set, it is shown the moves of each record.
  TaskPool* pool = nullptr;  // If set, its idle threads help with a book. The result is the same.
  // If set, a long reading gives up soon after it becomes true, with a Cancelled status.
  const std::atomic<bool>* interrupted = nullptr;

  bool IsInterrupted() const { return interrupted != nullptr && interrupted->load(); }

  const Variety& variety_or_chess() const { return variety != nullptr ? *variety : Chess(); }
};

// What a source says of itself. Whatever it does not give is empty or 0.
struct Imprint {
  std::string title;
  std::string author;
  int published = 0;
};

// How much of a book was read.
struct MoveCounts {
  int64_t printed = 0;  // Tokens that look like moves, counted without the reader's help.
  int64_t played = 0;   // Moves that were given a position.
};

// A position that a book or a picture shows.
struct DiagramReport {
  std::string board;  // The first field of a FEN.
  std::optional<Colour> to_move;
  Grade grade = Grade::kCertain;
  int label = 0;        // The 17 of "Diagram 17".
  std::string picture;  // Its path, if it is a file or a member of one.
  int64_t line = 0;
  std::string page;
};

// Receives what a reader finds, in the order of the text.
class GameSink {
 public:
  virtual ~GameSink() = default;

  // The game is valid only during the call.
  virtual void OnGame(const Game& game) = 0;
  // For a fault that belongs to no game.
  virtual void OnFault(const Fault& fault) = 0;
  virtual void OnImprint(const Imprint& /*imprint*/) {}
  // A book's text as corrected, before its games.
  virtual void OnParagraphs(const std::vector<Paragraph>& /*paragraphs*/) {}
  // Once for each book, and never for a file of records.
  virtual void OnMoveCounts(const MoveCounts& /*counts*/) {}
  // For a book of many files, before its games and faults.
  virtual void OnPageFiles(const std::vector<PageFile>& /*pages*/) {}
  virtual void OnUnreadPage(const std::string& /*path*/, std::string_view /*cause*/) {}
  // After a book's games.
  virtual void OnDiagram(const DiagramReport& /*diagram*/) {}
  // For each file on disk that was looked for as a picture, with its PictureStamp.
  virtual void OnPictureFile(const std::string& /*path*/, const std::string& /*stamp*/) {}
};

}  // namespace checkrook

#endif  // CHECKROOK_CORPUS_READING_H_
