import { defineShow } from '../shared/flow/define';
import { teamRules } from './team';

export const mode = defineShow(teamRules);
