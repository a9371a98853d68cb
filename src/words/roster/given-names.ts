// Common given names, model-written. They only tip the balance where a roster does not say which name is which.
import { folded } from '../../text/fold';

const GIVEN_NAMES = new Set(
  `aaliyah aarav aaron abdullah abigail ada adam adrian adriana ahmad ahmed aiden aisha alba alberto
  alejandro alessandro alessia alex alexander alexandra alexandre alfie ali alice alicia alina alvaro
  amalia amara amber ambre amelia amelie amina amir amira amy ana anastasia andrea andreas andres andrew
  angela anna anne annika antoine anton antonia antonio archie aria arjun arthur aurora ava axel aya ayla
  ayse baptiste beatriz bella ben benjamin bianca bilal bo bob bruno caleb camila camille can carla carlos
  carlotta carmen carol caroline catherine charlie charlotte chiara chloe chris christian christina
  christopher claire clara claudia clement connor cristina daisy daniel daniela daria dave david diana diego
  dmitri dominik dylan eduardo elena eleni eli elias elif elijah elisa elisabeth elise elizabeth ella ellie
  elsa emil emilia emilie emily emir emma emre enzo eric erik erin esra ethan eva eve evelyn evie fabian
  fatima fatma felix fernando finn fiona florence florian francesca francesco francisco freddie freya frida
  frieda gabriel gabriela george georgia giovanni giulia giuseppe grace greta hamza hana hanna hannah hans
  harper harry hassan helen helena henri henrik henry holly hugo ibrahim ida imran ines irene iris isaac
  isabel isabella isabelle isla ivan ivy jack jacob jade jake jakob jakub james jan jana jane jasmin jasmine
  javier jean jeanne jennifer jessica joao joe joel johann johanna johannes john jon jonas jonathan jorge jose
  josef joseph joshua juan jules julia julian julie julien juliette julius kai karim karl kate katharina
  katie kevin kim klara lara lars laura lea leah lena leni leo leon leonardo leonie levi leyla liam lilly
  lily lina linda linus lisa lola lorenzo lotta louis louisa louise luca lucas lucia lucie lucy luis luisa
  luise luka lukas luke luna maja malik manon manuel mara marc marco marcos margaux maria mariam marie mario
  mark marlene marta martina mary maryam mateo mathilda mathilde mathis matilda mats matteo matthew max
  maxime maximilian maya megan mehmet mei melina melissa mia michael miguel mika mila milan milo mira miriam
  mohamed mohammed molly moritz muhammad mustafa nadia natalia nathan nele nico nicolas nicole niklas nils
  nina noah noor nora olga oliver olivia omar oscar oskar pablo patrick paul paula pauline pedro peter
  philipp phoebe pia pierre piotr poppy priya rachel rafael rahul raphael rebecca richard robert romain rosa
  rose rosie ruby ryan sam samir samira samuel sandra santiago sara sarah sebastian selin sergio simon sofia
  sofie sophia sophie stefan stella theo theodor thomas tim timo tobias tom tomas valentin valentina valeria
  vanessa vera victor victoria viktor vincent william yara yasmin youssef yuki yusuf zainab zara zeynep zoe
  александр алексей анастасия анна артем дарья дмитрии елена иван максим мария михаил ольга софия`
    .trim()
    .split(/\s+/)
    .map(folded),
);

export const startsWithGivenName = (text: string): boolean =>
  GIVEN_NAMES.has(folded(text).split(/[\s-]/)[0]!);
