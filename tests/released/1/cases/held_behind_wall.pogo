pogo-replay 1
recording rules=1 ticks=571 finish=0 carrots=0 facing=0
identity name=held_behind_wall map=871bdec16c1a3b32 tuning=f3a607abfcd6fa55 inputs=35560ab9059dd852 ode=bb85c73917633a6b
level held_behind_wall.map
mode custom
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
set release_speed 2
set rest_speed 0.1
set rest_time 0.1
set crush_clearance 0.3
set carrot_radius 0.6
set kill_depth 10
set foot_mass 6
set spring_stiffness 40000
set spring_stroke 0.6
set thrust_limit 30000
set grip 250
set upright_torque 30000

60 plant yaw=90 pitch=-25
1 grab plant
90 plant pitch=0
300 move=0.5,0
120 plant

entity prop:0 key
event 9 plant
event 61 grab prop:0
event 152 bounce default
event 219 bounce default
event 287 bounce default
event 355 bounce default
event 423 bounce default
event 491 plant
pose rider position 0:-1,-1,0.05 16:-1,-1,0 151:-1,-1,0 160:-0.78,-1,0.37 171:-0.44,-1,0.67 182:-0.05,-1,0.8 193:0.4,-1,0.76
pose rider position 204:0.86,-1,0.55 214:1.28,-1,0.22 219:1.48,-1,0 228:1.86,-1,0.37 239:2.32,-1,0.67 250:2.78,-1,0.8 261:3.23,-1,0.76
pose rider position 272:3.69,-1,0.55 282:4.11,-1,0.22 287:4.32,-1,0 296:4.69,-1,0.37 307:5.15,-1,0.67 318:5.61,-1,0.8 329:6.07,-1,0.76
pose rider position 340:6.53,-1,0.55 350:6.94,-1,0.22 355:7.15,-1,0 364:7.53,-1,0.37 375:7.98,-1,0.67 386:8.44,-1,0.8 397:8.9,-1,0.76
pose rider position 408:9.36,-1,0.55 418:9.78,-1,0.22 423:9.98,-1,0 432:10.36,-1,0.37 443:10.82,-1,0.67 454:11.27,-1,0.8
pose rider position 465:11.64,-1,0.76 476:11.91,-1,0.55 486:12.11,-1,0.22 491:12.19,-1,0
pose rider standing 0:0 8:0 9:1 151:1 152:0 490:0 491:1
pose prop:0 position 0:-1,1,0.25 60:-1,1,0.25 64:-1,0.96,0.34 68:-1,0.81,0.57 73:-1,0.66,0.97 77:-1,0.58,1.19 83:-1,0.53,1.33
pose prop:0 position 98:-1,0.5,1.4 151:-1,0.5,1.4 161:-0.75,0.5,1.81 172:-0.41,0.5,2.09 182:-0.05,0.5,2.2 192:0.36,0.5,2.17
pose prop:0 position 201:0.73,0.5,2.03 203:0.8,0.5,1.98 210:0.88,0.5,1.77 218:1.09,0.5,1.45 219:1.13,0.5,1.4 227:1.49,0.5,1.74
pose prop:0 position 237:2.1,0.5,2.03 247:2.61,0.5,2.18 258:3.1,0.5,2.19 269:3.57,0.5,2.03 280:4.03,0.5,1.7 287:4.32,0.5,1.4
pose prop:0 position 297:4.73,0.5,1.81 307:5.15,0.5,2.07 317:5.57,0.5,2.2 327:5.98,0.5,2.18 337:6.4,0.5,2.03 348:6.86,0.5,1.7
pose prop:0 position 355:7.15,0.5,1.4 366:7.61,0.5,1.84 377:8.07,0.5,2.11 388:8.53,0.5,2.21 399:8.99,0.5,2.14 410:9.44,0.5,1.9
pose prop:0 position 420:9.86,0.5,1.54 423:9.98,0.5,1.4 433:10.4,0.5,1.81 443:10.81,0.5,2.07 453:11.23,0.5,2.2 463:11.58,0.5,2.18
pose prop:0 position 474:11.87,0.5,2.01 485:12.09,0.5,1.66 491:12.19,0.5,1.4
pose prop:0 turn 0:1,0,0,0 208:1,0,0,0 226:1,0,0,0 296:1,0,0,0 314:1,0,0,0 389:1,0,0,0 441:1,0,0,0 494:1,0,0,0 571:1,0,0,0.001
pose prop:0 held 0:0 60:0 61:1
check all 0 %nI.%sTKCJx.@LYj?ziarYjxq$;t-iPSYcrIXwzc&.?hl*%.e?PbGDbWU-$wb&!CIkmr$qxF-QmT$c/ySOAsiTErOQZGjT*gEWQ.ZFSQFrnw@ToaLaawOJpk
check all 40 /g-q&dzmH/pRREo;TMR*C.gUaGnhoRfvd!m;VlKoKKtLp%V?kTbK-.lNso$OoijQRlTC?FB!WicpSkmOal;R*xFPCU%HXgy%uRqdsmtRTJXZO@piMse$CBBF
check all 80 aSmKYcphvkejOdwpa//liie/OoGqFA$?NFljgregd*rJNJgOaD?m/$yfRkjoUcjLgZCeItP*@yifsy-E;JDpIBffZr-tL.Gay!$gS-&QbTI.CY*%jI$AzNgl
check all 120 chrpKT&P@O@!JbHWog/pA*$TuPkf@ADVU-Xlw/;sp*dwfRMT;SrpKsChelUuL/GvIomqGB&kAuuUakxdJyR+QWds$nbB@SM?D;vkkEXRvn!yciFxxLcxLWkk
check all 160 kqDS./VNaSmTdpU?aczA?vslOKbTbJZ.zHUsIZYPyYnGmeRvrsABlf&betWl;jE@&nsQdXwjTgDvBAtVz*/LjF*EnW;LN$OWuR.Cul?VMzC?*uavk;qnBo;&
check all 200 LiYH.SQqb;kW*G$vmglG;Zn&RMFSSeu*ED!Xffv-O&s%RpoUDkSO%Z$hDufyuRKaxxF%WIg@;WjmJ@lH%heamLnm-jS?k*.rok$;.&XQWlYPX/-g-OiXeZHk
check all 240 qiHep.cyMXr*eNr;oEFWnacKiUhTdZast.VLD*XMHf/PHrv;Hr?DHz?Qbzxs/yNyL+sZq+h+myPJTAvZ+R@x-lmycFBsBVeq.!jR&yby%VPY?o%eZiByYxd?
check all 280 mMHPU.%LteYl*/vn/uhp/LY;f*g$.!O%YG;HOELqAqQU;Z.?BbWeieMvGVFjBCtvglpEUmY%torOWyJo;RGDP%&MnjqFoosD?ZCLMJLPDRNEWXd/CpablzVb
check all 320 OWxZNHyHsfFgujxbvFqOXn;cBjAyaKqHarCXAbOvzxcT/C+Q!hmUx$lQTYfEWz$Y/NaPTlvwSsu@OeG/ceERMD+C-eQbUvf%SuorM%Kx+eejC%rKMYSafPSH
check all 360 aA/T;Aoao.Quoe$e+!Y$UF.mfiK%HJFyTUdrTxxIXdLMmbpihnrHCN+QjhEKcDeI/ti@eTUxXkFsUEBm!/Se/w.hIJLwhGEiJorwbVX&PxYcgGBTNT-OCPbn
check all 400 Kdcb&EHsnekKYtv+ADl-RpkRoja/f-FtiWmhtiJjykC*iyTuYK;QFPAqZdN?t;GLruzGXDhNlFmNlkMGrBiXpfsnE$$PqcFJsfv.ZLAYMuP.!-tvhs&$qJy!
check all 440 mTvJb/nyYyzuVnbC-VfAcWjRo.@FXyveDVJkWUFMy.cEw+N;yrSPUebTNOfRqy%.c?vYB-vmwkV;IMK?ucJ/!F?Um&qAfg+d.Hl.MKB!%&jY*EYGpRD!@Gnc
check all 480 luLa-qydkQ/dUA/MdcUPullP@rVHMCqZ+KtWx$b.?VbY@DRiImmZcqaUfqjUxosbppB.JZyDE!W%Axh%ZTDwYlWI-liscb.jVNEoRIoS?+FkZnLjpUdOyfKg
check all 520 oLZFBP%AFV!X+dU.M-&*g@llnDZI;dEt-TnYuszFvW%zhS%PLvG+YQmodFUyh.vaNYpmKipYESMlWnxyah?+pUbxI?Y;@qEKUH$BgxzLvjlesmvYwUo?i!?+
check all 560 Hqz@J+aWfT/xYybONW!YxyEPZs&YMOFg!XVh
check input 0 qDU58Mq89o299%q
check rider 0 j!Na!?t-1R142x&Vs/iXk!NELib*?e&YQn;iZ?FiHgWLM;vR$Dm!jrOX&VC1N;lzidyf+x-1dM1SeZ&JHiSDIR-;Lg$eKJp$CINA!fwY;Ur@Puho-IBLPNz$
check rider 259 fcI%-pJih;kjTUf+1ciIfNl%DygYGApSvf-BKqFOXZMANadBnJlBe!EJtvtbOcGeLuv$hO&%1*cueQJi;njRZf;ReodlWFZSr%Cij?ouXjXCPu@kFofLKG/@
check rider 379 Uu2fNezvNwlT%at.vX%o@*jcidVpJ?*soIiVfk+fK+XZTOQsp1cytdUj.WdvzEV.TmfVyujca*HCOPoYOuCFO1&KOtyh+IjapyC/SNek.%rCrCM/
check timing 0 b8L142@IWKH;&!+ePdu54X;%;SMfJV%q*%55AN+-wLu%B.LR%55YC!Zw*En*Y1.@55zCTsde*bxTJrV55R
check grabber 0 A60OY89rE1RNS/.tflA;u*GzGahes%/HU%Jsq.;L!xvwH.bDAOcbML?.eFK*aPh%btP%oxadG&h+fJnp.YD$n&PbeDnUs%OD&I?SNfzH.eAWUuqg/QcCqW$d
check grabber 265 @pBirMLFY/j-btP%oxadG&h+fJnp.YD$n&PbeDnUs%OD&I?SNfzH.eAWUuqg/QcCqW$d@pBirMLFY/j-btP%oxadG&h+fJnp.YD$n&PbeDnUs%OD&I?SNfzH
check grabber 385 .eAWUuqg/QcCqW$d@pBirMLFY/j-btP%oxadG&h+fJnp.YD$n&PbeDnUs%OD&I?SNfzHikjadpiSjrNJsbMzbaAoAoIMF*jti1.JN&rlrxXZ
check race 0 o8s209j67.67v67D67U
check prop:0 0 @bSaBJX-TYt50e$VvshIDz&kdPofAz$%l.R.G!qh1mgLWZHma1k&T?k%eHW-;%z+WvM*&MytDZI!fOfcvqD;nWDF%COm&PqNkAK%SXEz+!;MLyemr%SA!ksB
check prop:0 168 z$@lLKZKeo&fyoBle$gOVM$nQLXpot/Y.yj?pGgRTvxVyUgqKglbyCfdKVDwt$LV+MdnTws+HyTMl$eE@ko;msmvIkJTceEq!&msxepclzQmd.SAMOPLr@K@
check prop:0 288 ec;NuVcPeHyDX-FZBIglo;OyJ1HV;ZT/SOGID-NUDj$dR*tBD/$eEu.aZ1vICw$/!hOXNY@yvOaHIBX*xypXJ$eoFTt*XbfR+Q?IbFXnN&v-d*jRz1NEAPo.
check prop:0 408 Nqx/vq/zGD?@qpM&xCJYkCNDcf@WtjkrlKt.sK/NGKt@oBGP%I-I$WJ.vUiJaLvm$@J?wICSUk/KcmE@Md;?ma@rPAJdNTInl-i&E$r&Koc/VcojfE&l!.qW
check prop:0 528 ncUfVqUkiPHSLofY1FSi+v?qOUvrw-kbVUD@dYZfU*EA
end 84b1cf48ed9ea586
