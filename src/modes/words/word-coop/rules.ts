import { defineWordGame } from '../shared/flow/define';
import { teamRules } from './team';

export const mode = defineWordGame(teamRules);
