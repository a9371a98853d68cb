import { defineShow } from './define';
import { teamRules } from './team';

export const mode = defineShow(teamRules);
