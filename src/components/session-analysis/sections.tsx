import { h, type VNode } from '@stencil/core';
import { groupBy } from '../../engine/core/group-by';
import { playerKey } from '../../engine/core/names';
import type { Session } from '../../engine/games/names';
import { totalScore } from '../../engine/questions/tally';
import { scoreOf } from '../../engine/record/session';
import { paceOf, tallyOf } from '../../engine/reports/analysis';
import type { Content } from '../../ui/frame/box';
import { scrollCue } from '../../ui/frame/scroll-cues';
import { detailsOf } from './details';
import type { GameAnalysis } from './game-analysis';
import type { AnalysisView, Details } from './view';

function section(name: string, title: string, body: VNode): VNode {
  return (
    <div part={`section ${name}-section`} class="section" key={name}>
      <h3 part="subheading">{title}</h3>
      {body}
    </div>
  );
}

/** The facts and topics that most need practice. */
export function practiseNext({ i18n }: AnalysisView, { toPractise }: Details): Content {
  return (
    toPractise.length > 0 && section('practise', i18n.text('practiseNext'), <ul part="to-practise">{toPractise}</ul>)
  );
}

/** The time that answers took through the session, as bars. */
export function paceChart({ i18n }: AnalysisView, { tally }: GameAnalysis): Content {
  const stretches = paceOf(tally, 10);
  const longest = Math.max(1, ...stretches.map(stretch => stretch.ms));
  const seconds = stretches.map(({ ms }) => i18n.number(ms < 10_000 ? ms / 1000 : Math.round(ms / 1000)));
  const chart = (
    <div part="pace" class="pace" role="img" aria-label={`${i18n.text('pace')}: ${seconds.join('; ')}`}>
      {stretches.map(({ ms }, i) => (
        <div>
          <span>{seconds[i]}</span>
          <div part="bar" class="bar" style={{ height: `${(4 * ms) / longest}em` }} />
        </div>
      ))}
    </div>
  );
  return stretches.length > 1 && section('pace', i18n.text('pace'), chart);
}

function playerRow(view: AnalysisView, sessions: readonly Session[], { game, slowAfter }: GameAnalysis): VNode {
  const { text, number } = view.i18n;
  const { toPractise } = detailsOf(view, { game, sessions, slowAfter, tally: tallyOf(sessions, slowAfter) });
  return (
    <tr>
      <th part="player-cell" scope="row" dir="auto">
        {sessions[0].player || text('noName')}
      </th>
      <td part="player-cell">{number(sessions.length)}</td>
      <td part="player-cell">{text('score', { ...totalScore(sessions.map(scoreOf)) })}</td>
      <td part="player-cell">{toPractise.length > 0 && <ul>{toPractise}</ul>}</td>
    </tr>
  );
}

/** The totals of each player, when there is more than one record. */
export function playerTable(view: AnalysisView, analysis: GameAnalysis): Content {
  const { sessions } = analysis;
  const { text } = view.i18n;
  return (
    sessions.length > 1 && (
      <div
        part="section players-section"
        class="scroll scrolls"
        role="group"
        tabindex={0}
        aria-label={text('player')}
        key="players"
      >
        <table part="players" class="players">
          <thead>
            <tr>
              {(['player', 'games', 'result', 'practiseNext'] as const).map(key => (
                <th part="player-cell" scope="col">
                  {text(key)}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[...groupBy(sessions, session => playerKey(session.player)).values()].map(group =>
              playerRow(view, group, analysis),
            )}
          </tbody>
        </table>
        {scrollCue('across')}
        {scrollCue('down')}
      </div>
    )
  );
}
