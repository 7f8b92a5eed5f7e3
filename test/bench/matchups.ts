import { computerMove, randomMove } from '../../src/rules/matchups/computer/index.ts';
import { selfPlay } from '../support/duels.ts';

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const player = (level) => (level === 'random' ? randomMove : (view, dice) => computerMove(level, view, dice));

function randomGames(games) {
  const turns = [];
  let firstWins = 0;
  let onSix = 0;
  for (let game = 0; game < games; game++) {
    const states = selfPlay(`random ${game}`);
    const { turn, step } = states.at(-1);
    turns.push(turn);
    if (step.outcome.winner === states[0].active) firstWins++;
    if (step.outcome.reason === 'six') onSix++;
  }
  const median = turns.sort((a, b) => a - b)[games >> 1];
  console.log(
    `${games} random games: median ${median} turns, first player wins ${percent(firstWins / games)}, ${percent(onSix / games)} end on six Fighters`,
  );
}

/** Each deal is played twice with the seats swapped, so the interval is taken over deals, not games. */
function contest(level, against, deals) {
  const times = [];
  const timed = (view, dice) => {
    const start = performance.now();
    const move = player(level)(view, dice);
    times.push(performance.now() - start);
    return move;
  };
  const scores = Array.from({ length: deals }, (_, deal) => {
    const winner = (players) => selfPlay(`measure ${deal}`, players).at(-1).step.outcome.winner;
    return (1 - winner([timed, player(against)]) + winner([player(against), timed])) / 2;
  });
  const mean = scores.reduce((total, score) => total + score) / deals;
  const variance = scores.reduce((total, score) => total + (score - mean) ** 2, 0) / (deals - 1);
  const margin = 1.96 * Math.sqrt(variance / deals);
  times.sort((a, b) => a - b);
  const time = (share) => times[Math.floor(share * (times.length - 1))].toFixed(2);
  console.log(
    `${level} beats ${against} in ${percent(mean)} of ${2 * deals} games (95%: ${percent(mean - margin)} to ${percent(mean + margin)}); ms a decision: median ${time(0.5)}, 99th percentile ${time(0.99)}, longest ${time(1)}`,
  );
}

export async function benchMatchups() {
  randomGames(50_000);
  contest('easy', 'random', 1000);
  contest('normal', 'easy', 1000);
  contest('normal', 'random', 1000);
  contest('hard', 'normal', 1000);
  contest('hard', 'random', 1000);
}
