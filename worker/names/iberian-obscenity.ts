/**
 * Spanish and Portuguese. A word that is rude in one country and a name or an everyday thing in another is left out,
 * or listed only in its phrase: Concha, Pinto, Marica, Pau, rola, coger, pajero. The lists are model-labelled.
 */
import { latinFinder } from './word-lists.ts';

export const hasIberianObscenity = latinFinder({
  unmistakable: `mierda gilipolla pendejo pendeja pelotudo pelotuda hijodeputa hijadeputa hijoputa hijaputa hijueputa
    hijodeperra putamadre malparido malparida conchatumadre conchetumadre conchetumare conchasumadre conchesumadre
    conchadetumadre chingatumadre chingada mamaguevo mamahuevo mamaverga chupapolla chupapija chupapito chupamela
    soplapolla lameculo masturba pedofil pederasta prostituta
    caralho karalho buceta bucetao bucetinha xoxota xereca punheta punheteiro siririca arrombado arrombada estuprador
    filhodaputa filhadaputa putaquepariu putaria fodase vaisefoder vaisefuder tomarnocu tomanocu paunocu chupameupau`,
  words: `puta puto putita putito putinha putona pvta pvto conho joder jodete jodido jodida follar follame follador
    cabron cabrona cabrones carajo verga polla culo culero culera culiao culiado ojete cojones zorra chinga chingar tetas
    pene sexo orgasmo violador hdp ctm
    porra merda bosta foda foder fuder fodido fodida fudido fudida cuzao cuzinho piroca boceta boquete vadia vagabunda
    estupro fdp pqp vsf vtnc krl`,
  before: 'x xx el mi tu su una soy eres muy gran chupa come cara meu minha sua seu sou',
  after: 's x xx amo loco loca gordo gorda grande negra rica vida',
  ordinary: 'porras laporra',
});
