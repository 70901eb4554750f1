pogo-replay 2
recording rules=2 ticks=480 finish=0 carrots=0 facing=0
identity name=yard map=78090539e649def1 tuning=a80707ec08131c9a inputs=93a8c69a34bba5a0 ode=bb85c73917633a6b
rules 2
# The sprung pogo holds bounce_height within 5%.
level maps/yard.map
mode solver
set tick_rate 120
set iterations 40
set friction 0.8
set contact_softness 1e-08
set contact_recovery 24
set gravity 20
set rider_radius 0.35
set rider_height 1.7
set rider_mass 60
set max_speed 60
set charge_time 0.8
set coyote_pre 0.1
set coyote_post 0.1
set bounce_height 0.8
set bounce_speed 5
set power_height 5
set power_speed 9
set penalty_height 0.25
set penalty_speed 2.5
set combo_bonus 0.1
set combo_limit 3
set normal_weight 0.5
set up_weight 0.5
set bounce_max_slope 75
set steer_acceleration 30
set brake_multiplier 1.6
set air_control 0.5
set drag 3
set stop_speed 0.2
set ground_ray 0.1
set eye_height 1.4
set grab_radius 0.5
set grab_distance 3
set hold_distance 1.5
set hold_force 150
set hold_slack 1.5
set hold_push 3000
set hold_hidden 0.5
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set stomp_speed 22
set stomp_return 0.9
set stomp_return_plain 0.5
set surplus_keep 0.85
set throw_speed 16
set heavy_height 0.5
set heavy_weight 3
set heavy_throw 0.5
set float_fall 3
set float_wind 2
set lantern_radius 6
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 150
set upright_torque 30000

480
expect player.highest == 0.8 +- 0.04
expect events.bounce.default >= 5
expect player.ground_speed < 0.01
expect always_true

entity mover:0 ferry
entity mover:1 lift
event 1 mover_started mover:0
event 1 mover_started mover:1
event 1 bounce default
event 82 bounce default
event 164 bounce default
event 240 mover_arrived mover:1
event 247 bounce default
event 301 mover_started mover:1
event 329 bounce default
event 412 bounce default
event 480 mover_arrived mover:0
pose rider position 0:0,0,0 14:0,0,0 21:0,0,0.31 32:0,0,0.63 42:0,0,0.78 53:0,0,0.78 63:0,0,0.64 74:0,0,0.32 82:0,0,0 97:0,0,0
pose rider position 101:0,0,0.22 112:0,0,0.57 122:0,0,0.75 132:0,0,0.8 142:0,0,0.7 153:0,0,0.44 163:0,0,0.05 164:0,0,0 179:0,0,0
pose rider position 184:0,0,0.25 195:0,0,0.59 205:0,0,0.76 214:0,0,0.8 225:0,0,0.69 236:0,0,0.41 246:0,0,0.01 262:0,0,0
pose rider position 266:0,0,0.23 278:0,0,0.6 288:0,0,0.76 297:0,0,0.8 308:0,0,0.68 318:0,0,0.43 329:0,0,0 344:0,0,0 348:0,0,0.21
pose rider position 359:0,0,0.57 369:0,0,0.75 379:0,0,0.8 390:0,0,0.69 401:0,0,0.41 411:0,0,0.01 427:0,0,0 431:0,0,0.23
pose rider position 443:0,0,0.6 453:0,0,0.77 464:0,0,0.79 474:0,0,0.66 480:0,0,0.52
pose rider spring 0:0 13:0.04 15:-0.01 82:0.02 88:0.2 93:0.14 97:-0.04 103:0.01 164:0 170:0.2 175:0.14 179:-0.03 191:0
pose rider spring 246:0 252:0.19 257:0.16 262:-0.05 267:0.01 329:0 335:0.2 340:0.14 344:-0.03 356:0 411:0 417:0.19 422:0.16
pose rider spring 427:-0.05 432:0.01 480:0
pose mover:0 offset 0:0,0,0 480:8,0,0
pose mover:1 offset 0:0,0,0 242:0,0,2 300:0,0,2 480:0,0,0.5
check all 0 IvVEPimsBjLgYvA-r+vAIgoFLiNcvh!!f./vRPbrl/*w+LlRWO$kQdslFtr+T+oZkWLf%tvCChBU/gf;v*SyIXVkTX?IiR?YRQCICDT/m&TrZlmc.*bmQsQt
check all 40 j/OqzW!TO/iwdRY*FG.&@TW.kycRrFeuAb;&XlPvVAJJhuqdwl@!U&GtkVn-.xTsSb?w%n%EIupiP%Cj-Ylkf.VA@N;+QyYBUJ-&HcE@HKmHrNilJY.wbUKi
check all 80 OxDCeA@CQerE/;TgFpDqq%+JK$GEfuummpdkNtWYfaF%cR;*OBbz*!z.LbVF;NKCdfOKBBGd/fJTHNnzHs?%W@Vn@s?e@Q?QzUwGeK!.J%F.Ewo-Tsaq%NkM
check all 120 gDf@XBTrtf/ygL$tUGhrxjlSJuks%FGpGvftRCHSnAkw;ooHhMt!AN.DDwwSwIpaYcHGUlm+TIEup+Js&&UJgfnEuK;bb@SbWV%EdX+cxc;YYy$y&%Zz!tKe
check all 160 xzgVjahz@hJE+vJbzcnrku/cG+OrxcCzzHQG-ZPGm;C$GLGaDkkrVeD$TImPXQpIqYGfpldIJ$u+*asqh+Rl*koKbu@s;IJEWxNxMSfKnvAd;A&JY?cCvMEc
check all 200 -dwrr/xjJtBj.!CJza$C&r&I@a$zuilO?Dn&MmAj$doGSbfi*BXv!xSdce%&*SDjDLb&tPBflyk@TCF&Dj!ThAvS.eCvcARAOtwiimnnCwp%rN?xUdnA.@+I
check all 240 JwlbpU+iZgtkqTGGYrD;x&.hW@cWHR;aIz+l%JRl%/ZgTKqWj@N@h%!Ht&Ax.!ZevUT.edYtiRMf%A;pkyyyoIb!NdDCzMRQSb&KbOWF.keNYOSEKhne.VdF
check all 280 z@hZFa+msYpWYyTZUaQj/!ADdSBJIZrSIUxG@%lTOlQXfsAdcvJa/QAjpx?g!Imgohe%c/XuRDfrT/M-PmFsJpWV$jRHRCEJmgJl*Xdd**DUG*$vIJiXTZ*A
check all 320 lYmRi-+UZOT@baNGBvwFvTv&dIuv;?Gt*UTTHb+iJD@.NCTxYfmhiYikUEq@VI;PiXMTNZLssyEIRvUEo;cvVQ$vSZTeF&*Q/xmPRdE/wUZFm*eYyTYWpCKZ
check all 360 KvfgjJMF@CrYxVezjJ+ytVDKCjKFaujVuWM+xVWxYlMUqLuqlQM?AGWw.p?!x+uM%F.@cTyci@CTSLu?wQypqaFCwy;*QOaL!X&u%/man;F+tMQZ!HygBHE.
check all 400 TMMIVTGh/+WkcEtitYHGpxl!-Q?e*mepPP%gMVC?o&?Fg%RmSuCMghw!OWOWURd;d-?trFTAXR.dKs$!EX/$mmH&/?lvboyVzZM&q&WVCHEVw&JITzfs;J!e
check all 440 gZFcZawu/tdnCePjEAH.VNARMND.@blRNyFW-UshiQIrE?ELewiOOOGowrfewQg/sdot%N?GtYMAG$fIDlepQfBmcQ$YngZ*k!K-veXqoneqLU!tXvc?aTiZ
check all 480 t?L
check input 0 q
check rider 0 dvSydZ-A/fT%x@KCHGsJ+fjfUXKXRhrQsWkCcFTMW$lYmojmrj?EGw-ybxFpE+WNUZEoMCZgCMxC?rap%.jMvL?eFzKzHfNZbMoItLEDIRsCSmQyEPfo$m*Z
check rider 120 O-*VrXSTwngDlCh%pDoJYmeFtWuQ&gErf.cYT;-1c$lA!z?r/*+eFNa@lDi1/fF@VhR+r&o;S*DziR/b!My@UFTzW%rkFtIcF$xMYRIMtjXxGW@RGaN?RDFA
check rider 240 E%!Ai*bjb@xuC&%adzLDtLKbRYTkHEOofcYqUkMr$.SaH&uzH/PuHUIY.Z%wBzR-eoLPv;dmfNhPx-%*jnYZLxrPl!P.JX.OagNR@dEqYcz?F1I?b;oLgmCh
check rider 360 JSUl/K-hMpux/jv.+QxgEjsYJw!am!LpBeGMBUgKJI/wVI*JMDEM@?zo*$zYbHioZ+zf+n%beNT*ZeVYolxtsd%QgSFLCVrvHg*KiUXm@pk*.v*n?EcEygaG
check rider 480 O
check timing 0 bvjUGaHJtJvEbS68?TyTrO-N.Y?hP69oKE;EJzC?ugbz70FqUXTJyLfYTgm69IU?eBNBCEexEL70Qi-?a!yJmCBYm
check grabber 0 A
check race 0 CF80*81w82d81l82@
check mover:0 0 FK478G
check mover:1 0 FK238GH59C
end 271fe4b4f598b965
